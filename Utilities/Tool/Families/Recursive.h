#ifndef itkcl_tool_Recursive_h
#define itkcl_tool_Recursive_h

#include "itkHessianToObjectnessMeasureImageFilter.h"

namespace itkcl::tool
{
template <typename TFilter>
void
WithObjectness(TFilter & filter)
{
  using Measure =
    itk::HessianToObjectnessMeasureImageFilter<typename TFilter::HessianImageType, typename TFilter::OutputImageType>;
  filter.SetHessianToMeasureFilter(Measure::New());
}
} // namespace itkcl::tool

#endif

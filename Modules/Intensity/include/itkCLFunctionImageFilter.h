#ifndef itkCLFunctionImageFilter_h
#define itkCLFunctionImageFilter_h

#include "itkCLFunctorGuard.h"
#include "itkCLPointwiseImageFilter.h"

namespace itk
{
/** \class CLFunctionImageFilter
 * \brief Runs TFilter, a mathematical function of ITK's, on an OpenCL device.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::Formula VFormula>
class ITK_TEMPLATE_EXPORT CLFunctionImageFilter : public CLFunctorGuard<CLPointwiseImageFilter<TFilter>>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLFunctionImageFilter);

protected:
  CLFunctionImageFilter() = default;
  ~CLFunctionImageFilter() override = default;

  itkcl::Cost
  EstimateCost() const final
  {
    constexpr bool isOneInstruction = VFormula == itkcl::Formula::Abs || VFormula == itkcl::Formula::Sqrt;
    return isOneInstruction ? CLPointwiseImageFilter<TFilter>::EstimateCost() : itkcl::Cost{ 6, 20 };
  }

  void
  GenerateDataOnDevice(itkcl::DeviceRun & run) final
  {
    if constexpr (VFormula == itkcl::Formula::Exp)
    {
      itkcl::RejectWideIntegers<typename TFilter::OutputImagePixelType>();
    }
    if (VFormula == itkcl::Formula::Abs && std::is_same_v<typename TFilter::InputImagePixelType, char>)
    {
      throw itkcl::Unsupported("ITK takes a plain char for unsigned here");
    }
    this->Generate(run, VFormula);
  }
};
} // namespace itk

#endif

#ifndef itkCLHExtremaImageFilter_h
#define itkCLHExtremaImageFilter_h

#include "itkCLReconstructingImageFilter.h"

namespace itk
{
/** \class CLHExtremaImageFilter
 * \brief The base of HMaxima and HMinima.
 *
 * \ingroup CLFilters
 */
template <typename TFilter, itkcl::ReconstructBy VBy>
class ITK_TEMPLATE_EXPORT CLHExtremaImageFilter : public CLReconstructingImageFilter<TFilter>
{
public:
  ITK_DISALLOW_COPY_AND_MOVE(CLHExtremaImageFilter);

protected:
  CLHExtremaImageFilter() = default;
  ~CLHExtremaImageFilter() override = default;

  void
  Reconstruct(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    const auto height = static_cast<double>(this->GetHeight());
    itkcl::SuppressExtrema(run.GetQueue(), VBy, this->GetConnectivity(), height, input, output);
  }
};
} // namespace itk

#endif

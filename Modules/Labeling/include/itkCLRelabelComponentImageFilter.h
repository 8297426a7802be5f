#ifndef itkCLRelabelComponentImageFilter_h
#define itkCLRelabelComponentImageFilter_h

#include "itkCLWholeImageFilter.h"
#include "itkCLRelabelComponentBase.h"
#include "itkcl/Relabel.h"

namespace itk
{
/** \class CLRelabelComponentImageFilter
 * \brief RelabelComponentImageFilter on an OpenCL device.
 *
 * It has the interface of ITK's filter, but is no subclass of it; see CLRelabelComponentBase.
 *
 * \ingroup CLFilters
 */
template <typename TInputImage, typename TOutputImage>
class ITK_TEMPLATE_EXPORT CLRelabelComponentImageFilter
  : public CLWholeImageFilter<CLRelabelComponentBase<TInputImage, TOutputImage>>
{
public:
  using Superclass = CLWholeImageFilter<CLRelabelComponentBase<TInputImage, TOutputImage>>;
  itkCLFilterMacro(CLRelabelComponentImageFilter);

protected:
  CLRelabelComponentImageFilter() = default;
  ~CLRelabelComponentImageFilter() override = default;

  void
  GenerateWholeImage(itkcl::DeviceRun & run, const itkcl::DeviceImage & input, const itkcl::DeviceImage & output) final
  {
    itkcl::Relabeling result =
      itkcl::Relabel(run.GetQueue(), input, output, this->GetMinimumObjectSize(), this->GetSortByObjectSize());
    if (static_cast<long double>(result.sizes.size()) > NumericTraits<typename TOutputImage::PixelType>::max())
    {
      itkExceptionMacro("Output voxel range exceeded for relabeling.  Too many objects of sufficient size found!");
    }
    this->SetResults(result.originalCount, std::move(result.sizes));
  }
};
} // namespace itk

#endif

#include "Workloads.h"

#include "itkImageFileReader.h"
#include "itkcl/Views.h"

namespace itkcl::bench
{
Extent
ReadTissue(const std::string & path)
{
  const auto          image = itk::ReadImage<itk::Image<float, 3>>(path);
  const Region        region = ToRegion(image->GetBufferedRegion());
  const float * const pixels = image->GetBufferPointer();
  UseAsTissue({ pixels, pixels + region.Count() }, region.size);
  return region.size;
}
} // namespace itkcl::bench

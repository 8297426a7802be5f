#include "itkCLFilterImages.h"

#include "itkImage.h"

#include <algorithm>

namespace itkcl
{
namespace
{
/** Calls `visit` with the object as an itk::ImageBase, if it is one. */
template <unsigned int VDimension = 4, typename TVisitor>
void
VisitImage(const itk::DataObject * object, const TVisitor & visit)
{
  if (const auto * const image = dynamic_cast<const itk::ImageBase<VDimension> *>(object))
  {
    visit(*image);
  }
  else if constexpr (VDimension > 1)
  {
    VisitImage<VDimension - 1>(object, visit);
  }
}

/** Zero unless it is an itk::Image of one of these. */
template <typename... TPixels, unsigned int VDimension>
std::size_t
PixelBytesAmong(const itk::ImageBase<VDimension> & image)
{
  return ((typeid(image) == typeid(itk::Image<TPixels, VDimension>) ? sizeof(TPixels) : 0) + ...);
}

/** ITK does not tell the size of a component. Those of a pixel with several are taken for floats. */
template <unsigned int VDimension>
std::size_t
EstimatePixelBytes(const itk::ImageBase<VDimension> & image)
{
  using namespace std;
  const size_t bytes = PixelBytesAmong<char, int8_t, uint8_t, int16_t, uint16_t, int64_t, uint64_t, double>(image);
  return bytes != 0 ? bytes : sizeof(float) * image.GetNumberOfComponentsPerPixel();
}
} // namespace

std::vector<itk::DataObject *>
ListOutputsWithoutPixels(itk::ProcessObject & filter)
{
  std::vector<itk::DataObject *> outputs;
  for (const itk::DataObject::Pointer & output : filter.GetIndexedOutputs())
  {
    VisitImage(output, [&](const auto & image) {
      if (image.GetBufferedRegion().GetNumberOfPixels() == 0)
      {
        outputs.push_back(output);
      }
    });
  }
  return outputs;
}

std::uint64_t
EstimateInputBytes(itk::ProcessObject & filter, std::vector<const itk::DataObject *> leftOut)
{
  const itk::ProcessObject::DataObjectPointerArray inputs = filter.GetInputs();
  const itk::ProcessObject::NameArray              names = filter.GetInputNames();
  std::uint64_t                                    bytes = 0;
  for (std::size_t i = 0; i < inputs.size(); ++i)
  {
    // That is ITK's name for an input whose geometry alone is read.
    if (names[i] != "ReferenceImage" && std::count(leftOut.begin(), leftOut.end(), inputs[i].GetPointer()) == 0)
    {
      VisitImage(inputs[i], [&](const auto & image) {
        bytes += image.GetRequestedRegion().GetNumberOfPixels() * EstimatePixelBytes(image);
      });
      leftOut.push_back(inputs[i]);
    }
  }
  return bytes;
}
} // namespace itkcl

#include "Preview.h"

#include "itkImageFileWriter.h"
#include "itkRGBPixel.h"

namespace
{
using Colour = itk::RGBPixel<unsigned char>;

/** The first label is orange, and each further one turns the hue by the golden angle, which keeps neighbours apart. */
Colour
Tint(unsigned char grey, std::uint32_t label)
{
  const double hue = 30 + 137.508 * (label - 1);
  Colour       tinted;
  for (unsigned int channel = 0; channel < 3; ++channel)
  {
    const double distance = std::abs(std::remainder(hue - 120 * channel, 360));
    tinted[channel] = static_cast<unsigned char>(128 * std::clamp(2 - distance / 60, 0.0, 1.0) + 0.5 * grey);
  }
  return tinted;
}

template <typename TPixel>
itk::Image<Colour, 2>::Pointer
DrawPreview(const Volume<TPixel> & scan, const LabelSource & labelAt)
{
  const itk::Size<3> size = scan.GetBufferedRegion().GetSize();
  const std::size_t  area = size[0] * size[1];
  const std::size_t  middle = size[2] / 2 * area;
  const TPixel *     slice = scan.GetBufferPointer() + middle;
  const auto [darkest, brightest] = std::minmax_element(slice, slice + area);

  auto preview = itk::Image<Colour, 2>::New();
  preview->SetRegions(itk::Size<2>{ 2 * size[0], size[1] });
  preview->Allocate();
  for (std::size_t pixel = 0; pixel < area; ++pixel)
  {
    const double share = (static_cast<double>(slice[pixel]) - *darkest) / (static_cast<double>(*brightest) - *darkest);
    const auto   grey = GreyOf(share);
    const std::uint32_t label = labelAt(middle + pixel);
    Colour * const      left = preview->GetBufferPointer() + pixel + pixel / size[0] * size[0];
    left[0] = Colour(grey);
    left[size[0]] = label == 0 ? Colour(grey) : Tint(grey, label);
  }
  return preview;
}
} // namespace

unsigned char
GreyOf(double share)
{
  return static_cast<unsigned char>(255 * std::fmin(std::fmax(share, 0), 1));
}

void
WritePreview(const Scan & scan, const LabelSource & labelAt, const std::string & path)
{
  itk::WriteImage(std::visit([&](const auto & volume) { return DrawPreview(*volume, labelAt); }, scan), path);
}

void
WriteComparison(const std::vector<ImagePair> & pairs, float white, const std::string & path)
{
  const itk::Size<3> size = pairs.at(0)[0]->GetBufferedRegion().GetSize();
  const std::size_t  area = size[0] * size[1];
  const auto         picture = itk::Image<Colour, 2>::New();
  picture->SetRegions(itk::Size<2>{ 3 * size[0], pairs.size() * size[1] });
  picture->Allocate();
  for (std::size_t pixel = 0; pixel < pairs.size() * area; ++pixel)
  {
    const auto greyIn = [&](int image) {
      return GreyOf(pairs[pixel / area][image]->GetBufferPointer()[size[2] / 2 * area + pixel % area] / white);
    };
    Colour * const left = picture->GetBufferPointer() + pixel + 2 * (pixel / size[0] * size[0]);
    left[0] = Colour(greyIn(0));
    left[size[0]] = Colour(greyIn(1));
    left[2 * size[0]].Set(greyIn(0), greyIn(1), greyIn(0));
  }
  itk::WriteImage(picture, path);
}

#include "Preview.h"

#include "itkImageFileWriter.h"
#include "itkRGBPixel.h"

namespace
{
using Colour = itk::RGBPixel<unsigned char>;

template <typename TPixel>
itk::Image<Colour, 2>::Pointer
DrawPreview(const Volume<TPixel> & scan, const Volume<unsigned char> & mask)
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
    const auto   grey = static_cast<unsigned char>(255 * std::fmin(std::fmax(share, 0), 1));
    Colour       tinted(grey);
    if (mask.GetBufferPointer()[middle + pixel] != 0)
    {
      tinted.Set(128 + grey / 2, 64 + grey / 2, grey / 2);
    }
    Colour * const left = preview->GetBufferPointer() + pixel + pixel / size[0] * size[0];
    left[0] = Colour(grey);
    left[size[0]] = tinted;
  }
  return preview;
}
} // namespace

void
WriteResults(const Scan & scan, const Volume<unsigned char> & mask, const std::string & folder)
{
  // The PNG goes first: its writer reports a folder that cannot be written, and the NIfTI writer prints its own lines.
  itk::WriteImage(std::visit([&](const auto & volume) { return DrawPreview(*volume, mask); }, scan),
                  folder + "/preview.png");
  itk::WriteImage(&mask, folder + "/mask.nii.gz");
}

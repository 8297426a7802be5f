// Enhances the vessels of an angiogram, in 2D or 3D, by the strongest vesselness over a range of scales.

#include "Messages.h"
#include "Preview.h"
#include "itkCLMultiScaleHessianBasedMeasureImageFilter.h"
#include "itkImageFileWriter.h"
#include "itkImageRegionIteratorWithIndex.h"

#include <CLI/CLI.hpp>
#include <filesystem>
#include <numeric>
#include <random>

namespace
{
struct Options
{
  std::string  input;
  std::string  outputFolder{ "itkcl-vessels" };
  std::string  vessels{ "auto" };
  double       smallestSigma{ 1 };
  double       largestSigma{ 8 };
  unsigned int scales{ 6 };
  double       contrast{ 0.15 };
};

/** Three bright, winding tubes in noise, of radius 1.5, 3 and 4.5. */
Volume<float>::Pointer
MakePhantom()
{
  auto phantom = Volume<float>::New();
  phantom->SetRegions(itk::MakeSize(160, 120, 32));
  phantom->Allocate();
  std::mt19937                     generator(1);
  std::normal_distribution<double> noise(20, 3);
  for (itk::ImageRegionIteratorWithIndex it(phantom.GetPointer(), phantom->GetBufferedRegion()); !it.IsAtEnd(); ++it)
  {
    const auto [x, y, z] = it.GetIndex().m_InternalArray;
    const auto   tube = 1 + y / 40;
    const double angle = static_cast<double>(x) / 16;
    const double distance = std::hypot(static_cast<double>(y % 40 - 20) - 8 * std::sin(angle), z - 16);
    it.Set(static_cast<float>((distance < 1.5 * static_cast<double>(tube) ? 100 : 0) + noise(generator)));
  }
  return phantom;
}

/** The only slice of a volume, with the same pixels. */
itk::Image<float, 2>::Pointer
AsSlice(Volume<float> & volume)
{
  auto slice = itk::Image<float, 2>::New();
  slice->SetRegions(volume.GetBufferedRegion().Slice(2));
  slice->SetSpacing(volume.GetSpacing().data());
  slice->SetOrigin(volume.GetOrigin().data());
  slice->SetPixelContainer(volume.GetPixelContainer());
  return slice;
}

/** Of the pixels less their mean. */
double
CentralMoment(const float * first, const float * last, int order)
{
  const auto   count = static_cast<double>(last - first);
  const double mean = std::accumulate(first, last, 0.0) / count;
  return std::accumulate(first, last, 0.0, [&](double sum, float x) { return sum + std::pow(x - mean, order); }) /
         count;
}

/** Draws the brightest or the darkest pixel along z into the left (0) or the right (1) half of the picture. */
template <typename TImage>
void
DrawProjection(const TImage & image, bool takesBrightest, unsigned int side, itk::Image<unsigned char, 2> & picture)
{
  const auto          size = image.GetBufferedRegion().GetSize();
  const std::size_t   area = size[0] * size[1];
  const float * const pixels = image.GetBufferPointer();
  std::vector<float>  projection(pixels, pixels + area);
  for (std::size_t pixel = area; pixel < image.GetBufferedRegion().GetNumberOfPixels(); ++pixel)
  {
    float & extreme = projection[pixel % area];
    extreme = takesBrightest ? std::fmax(extreme, pixels[pixel]) : std::fmin(extreme, pixels[pixel]);
  }
  const auto [darkest, brightest] = std::minmax_element(projection.begin(), projection.end());
  for (std::size_t pixel = 0; pixel < area; ++pixel)
  {
    const double share = (double{ projection[pixel] } - *darkest) / (double{ *brightest } - *darkest);
    picture.GetBufferPointer()[pixel + (pixel / size[0] + side) * size[0]] = GreyOf(share);
  }
}

template <unsigned int VDimension>
void
Enhance(const itk::Image<float, VDimension> * image, const Options & options)
{
  using Image = itk::Image<float, VDimension>;
  using Hessians = itk::Image<itk::SymmetricSecondRankTensor<double, VDimension>, VDimension>;

  // Vessels are the few pixels that stand out, so they skew the histogram their way.
  const float * const first = image->GetBufferPointer();
  const float * const last = first + image->GetBufferedRegion().GetNumberOfPixels();
  const bool areBright = options.vessels == "auto" ? CentralMoment(first, last, 3) >= 0 : options.vessels == "bright";
  std::cout << "Vessels: " << (areBright ? "bright" : "dark") << ", in " << VDimension << "D\n";

  const auto vesselness = itk::HessianToObjectnessMeasureImageFilter<Hessians, Image>::New();
  vesselness->SetObjectDimension(1);
  vesselness->SetBrightObject(areBright);
  vesselness->SetGamma(options.contrast * std::sqrt(CentralMoment(first, last, 2)));
  vesselness->ScaleObjectnessMeasureOff();

  // The Hessians of all the scales stay on the device.
  const auto filter = itk::CLMultiScaleHessianBasedMeasureImageFilter<Image, Hessians>::New();
  filter->SetInput(image);
  filter->SetHessianToMeasureFilter(vesselness);
  filter->SetSigmaMinimum(options.smallestSigma * image->GetSpacing()[0]);
  filter->SetSigmaMaximum(options.largestSigma * image->GetSpacing()[0]);
  filter->SetNumberOfSigmaSteps(options.scales);
  filter->Update();

  const auto size = image->GetBufferedRegion().GetSize();
  const auto picture = itk::Image<unsigned char, 2>::New();
  picture->SetRegions(itk::MakeSize(2 * size[0], size[1]));
  picture->Allocate();
  DrawProjection(*image, areBright, 0, *picture);
  DrawProjection(*filter->GetOutput(), true, 1, *picture);
  itk::WriteImage(picture, options.outputFolder + "/vessels.png");
  itk::WriteImage(filter->GetOutput(), options.outputFolder + "/vesselness.nii.gz");
}
} // namespace

int
main(int argc, char ** argv)
try
{
  Options  options;
  CLI::App app("Enhances the vessels of an angiogram on an OpenCL device.");
  app.add_option("image", options.input, "An image file or a DICOM folder; a phantom if there is none");
  app.option_defaults()->always_capture_default();
  app.add_option("-o,--output", options.outputFolder, "The folder for the results");
  app.add_option("--vessels", options.vessels, "Whether they are brighter than their background")
    ->check(CLI::IsMember({ "auto", "bright", "dark" }));
  app.add_option("--smallest-sigma", options.smallestSigma, "About the radius of the thinnest, in pixels along x")
    ->check(CLI::PositiveNumber);
  app.add_option("--largest-sigma", options.largestSigma, "About the radius of the thickest, in pixels along x")
    ->check(CLI::PositiveNumber);
  app.add_option("--scales", options.scales, "How many sigmas to try")->check(CLI::Range(1, 100));
  app.add_option("--contrast", options.contrast, "Fainter structures fade; a share of the image's standard deviation")
    ->check(CLI::NonNegativeNumber);
  CLI11_PARSE(app, argc, argv);
  if (options.largestSigma < options.smallestSigma)
  {
    throw std::invalid_argument("--largest-sigma is below --smallest-sigma");
  }

  const std::string device = DescribeDevice();
  const auto        volume = options.input.empty() ? MakePhantom() : ToFloat(ReadScan(options.input));
  std::filesystem::create_directories(options.outputFolder);
  std::cout << "Device:  " << device << '\n';

  volume->GetBufferedRegion().GetSize(2) == 1 ? Enhance<2>(AsSlice(*volume), options) : Enhance<3>(volume, options);
  std::cout << "Wrote vesselness.nii.gz and vessels.png in " << options.outputFolder << '\n';
  return EXIT_SUCCESS;
}
catch (const std::exception & error)
{
  return Fail("itkcl-vessels", error);
}

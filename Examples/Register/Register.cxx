// Corrects the bias of two MR images, resamples the moving one onto the fixed one, and registers them by Demons.
// Demons mends neither a different pose nor a different contrast, so the two should be much alike in both.

#include "Messages.h"
#include "Preview.h"
#include "itkCLDemonsRegistrationFilter.h"
#include "itkCLN4BiasFieldCorrectionImageFilter.h"
#include "itkCLOtsuThresholdImageFilter.h"
#include "itkCLResampleImageFilter.h"
#include "itkCLWarpImageFilter.h"
#include "itkImageFileWriter.h"
#include "itkImageRegionIteratorWithIndex.h"
#include "itkTranslationTransform.h"

#include <CLI/CLI.hpp>
#include <filesystem>
#include <iomanip>
#include <random>

namespace
{
using Image = Volume<float>;
using Mask = Volume<unsigned char>;
using Field = Volume<itk::Vector<float, 3>>;
using Vector = itk::Vector<double, 3>;

struct Options
{
  std::string  fixed;
  std::string  moving;
  std::string  outputFolder{ "itkcl-register" };
  unsigned int n4Iterations{ 30 };
  unsigned int demonsIterations{ 100 };
  double       sigma{ 1.5 };
};

/** A noisy head of three tissues. `twist` bends it, moves it and turns its bias. */
Image::Pointer
MakePhantom(const Image::SizeType & size, double twist)
{
  auto phantom = Image::New();
  phantom->SetRegions(size);
  phantom->SetSpacing(itk::MakeVector(160.0 / size[0], 200.0 / size[1], 150.0 / size[2]));
  phantom->SetOrigin(itk::MakePoint(40 * twist, 0.0, 0.0));
  phantom->Allocate();
  std::mt19937                     generator(size[0]);
  std::normal_distribution<double> noise(0, 2);
  for (itk::ImageRegionIteratorWithIndex it(phantom.GetPointer(), phantom->GetBufferedRegion()); !it.IsAtEnd(); ++it)
  {
    const auto   along = [&](int axis) { return (2.0 * it.GetIndex()[axis] + 1) / size[axis] - 1; };
    const double x = along(0) + 0.08 * twist * std::sin(4 * along(1));
    const double y = along(1) + 0.06 * twist * std::sin(5 * along(0));
    const double depth = 0.8 - std::hypot(x, y, along(2));
    const auto   past = [](double distance) { return 0.5 + 0.5 * std::tanh(40 * distance); };
    const double tissue = 100 * past(depth) + 60 * past(depth - 0.2 - 0.05 * std::sin(7 * std::atan2(y, x))) -
                          90 * past(0.2 - std::hypot(2 * std::abs(x) - 0.3, y / 1.5, along(2)));
    it.Set(static_cast<float>(std::abs(tissue * std::exp(0.3 * (x - 2 * twist * x + y / 2)) + noise(generator))));
  }
  return phantom;
}

Mask::Pointer
FindHead(const Image * image)
{
  const auto otsu = itk::CLOtsuThresholdImageFilter<Image, Mask>::New();
  otsu->SetInput(image);
  otsu->SetInsideValue(0);
  otsu->SetOutsideValue(1);
  otsu->Update();
  return otsu->GetOutput();
}

/** At full resolution, for which the device is fast enough. */
Image::Pointer
Correct(const Image * image, const Mask * head, const Options & options)
{
  constexpr unsigned int levels = 3;
  const auto             n4 = itk::CLN4BiasFieldCorrectionImageFilter<Image>::New();
  n4->SetInput(image);
  n4->SetMaskImage(head);
  n4->SetNumberOfFittingLevels(levels);
  n4->SetMaximumNumberOfIterations(itk::Array<unsigned int>(levels, options.n4Iterations));
  n4->Update();
  return n4->GetOutput();
}

/** Scales the image to a mean of 100 in the head, and returns the head's centre. */
Vector
Normalize(Image & image, const Mask & head)
{
  Vector centre{};
  double sum = 0;
  double count = 0;
  for (itk::ImageRegionConstIteratorWithIndex it(&head, head.GetBufferedRegion()); !it.IsAtEnd(); ++it)
  {
    if (it.Get() != 0)
    {
      centre += image.TransformIndexToPhysicalPoint<double>(it.GetIndex()).GetVectorFromOrigin();
      sum += image.GetPixel(it.GetIndex());
      ++count;
    }
  }
  if (!(sum > 0))
  {
    throw std::runtime_error("an image has no bright foreground");
  }
  const auto scale = static_cast<float>(100 * count / sum);
  std::for_each_n(image.GetBufferPointer(), image.GetPixelContainer()->Size(), [=](float & pixel) { pixel *= scale; });
  return centre / count;
}

struct Subject
{
  Image::Pointer asRead;
  Image::Pointer corrected;
  Vector         centre;
};

Subject
Prepare(const Image::Pointer & image, const Options & options)
{
  if (const auto size = image->GetBufferedRegion().GetSize(); *std::min_element(size.begin(), size.end()) < 2)
  {
    throw std::runtime_error("an image is a single slice, where N4 needs a volume");
  }
  const Mask::Pointer  head = FindHead(image);
  const Vector         centre = Normalize(*image, *head);
  const Image::Pointer corrected = Correct(image, head, options);
  Normalize(*corrected, *head);
  return { image, corrected, centre };
}

Image::Pointer
ResampleOnto(const Image * reference, const Image * image, const Vector & shift)
{
  const auto translation = itk::TranslationTransform<double, 3>::New();
  translation->SetOffset(shift);
  const auto resample = itk::CLResampleImageFilter<Image, Image>::New();
  resample->SetInput(image);
  resample->SetTransform(translation);
  resample->SetOutputParametersFromImage(reference);
  resample->Update();
  return resample->GetOutput();
}

/** Returns the moving image, deformed. */
Image::Pointer
Register(const Image * fixed, const Image * moving, const Options & options)
{
  const auto demons = itk::CLDemonsRegistrationFilter<Image, Image, Field>::New();
  demons->SetFixedImage(fixed);
  demons->SetMovingImage(moving);
  demons->SetNumberOfIterations(options.demonsIterations);
  demons->SetStandardDeviations(options.sigma);
  demons->Update();

  const auto warp = itk::CLWarpImageFilter<Image, Image, Field>::New();
  warp->SetInput(moving);
  warp->SetDisplacementField(demons->GetOutput());
  warp->SetOutputParametersFromImage(fixed);
  warp->Update();
  return warp->GetOutput();
}

double
RmsDifference(const Image * a, const Image * b)
{
  const std::size_t count = a->GetPixelContainer()->Size();
  double            squares = 0;
  for (std::size_t pixel = 0; pixel < count; ++pixel)
  {
    squares += std::pow(a->GetBufferPointer()[pixel] - b->GetBufferPointer()[pixel], 2);
  }
  return std::sqrt(squares / static_cast<double>(count));
}
} // namespace

int
main(int argc, char ** argv)
try
{
  Options      options;
  CLI::App     app("Corrects two MR images with N4 and registers them by Demons, on an OpenCL device.");
  auto * const fixedOption = app.add_option("fixed", options.fixed, "An image file or DICOM folder; else, phantoms");
  fixedOption->needs(app.add_option("moving", options.moving, "The one to deform"));
  app.add_option("-o,--output", options.outputFolder, "The folder for the results")->capture_default_str();
  app.add_option("--n4-iterations", options.n4Iterations, "At most, in each of three levels")
    ->capture_default_str()
    ->check(CLI::PositiveNumber);
  app.add_option("--demons-iterations", options.demonsIterations)->capture_default_str()->check(CLI::PositiveNumber);
  app.add_option("--sigma", options.sigma, "Of the smoothing of the deformation, in pixels")
    ->capture_default_str()
    ->check(CLI::PositiveNumber);
  CLI11_PARSE(app, argc, argv);

  const std::string    device = DescribeDevice();
  const bool           hasFiles = !options.fixed.empty();
  const Image::Pointer fixedImage = hasFiles ? ToFloat(ReadScan(options.fixed)) : MakePhantom({ 64, 80, 24 }, 0);
  const Image::Pointer movingImage = hasFiles ? ToFloat(ReadScan(options.moving)) : MakePhantom({ 56, 60, 30 }, 1);
  const std::string &  folder = options.outputFolder;
  std::filesystem::create_directories(folder);
  std::cout << "Device:  " << device << '\n';

  const Subject        fixed = Prepare(fixedImage, options);
  const Subject        moving = Prepare(movingImage, options);
  const Image::Pointer before = ResampleOnto(fixed.asRead, moving.asRead, moving.centre - fixed.centre);
  const Image::Pointer corrected = ResampleOnto(fixed.asRead, moving.corrected, moving.centre - fixed.centre);
  const Image::Pointer after = Register(fixed.corrected, corrected, options);
  std::cout << std::fixed << std::setprecision(2)
            << "RMS difference, where a head's mean is 100:  " << RmsDifference(fixed.asRead, before) << " centred, "
            << RmsDifference(fixed.corrected, corrected) << " corrected, " << RmsDifference(fixed.corrected, after)
            << " registered\n";

  WriteComparison({ { fixed.asRead, before }, { fixed.corrected, after } }, 200, folder + "/before-and-after.png");
  itk::WriteImage(fixed.corrected, folder + "/fixed.nii.gz");
  itk::WriteImage(after, folder + "/registered.nii.gz");
  std::cout << "Wrote fixed.nii.gz, registered.nii.gz and before-and-after.png in " << folder << '\n';
  return EXIT_SUCCESS;
}
catch (const std::exception & error)
{
  return Fail("itkcl-register", error);
}

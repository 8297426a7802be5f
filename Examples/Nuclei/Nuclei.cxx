// Finds the bright nuclei of a fluorescence image and measures each. Nuclei that touch count as one.

#include "Messages.h"
#include "Preview.h"
#include "itkCLBinaryFillholeImageFilter.h"
#include "itkCLConnectedComponentImageFilter.h"
#include "itkCLDiscreteGaussianImageFilter.h"
#include "itkCLLabelStatisticsImageFilter.h"
#include "itkCLOtsuThresholdImageFilter.h"
#include "itkCLRelabelComponentImageFilter.h"
#include "itkImageFileWriter.h"
#include "itkImageRegionIteratorWithIndex.h"

#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <random>

namespace
{
using Image = Volume<float>;
using Mask = Volume<unsigned char>;
using Labels = Volume<std::uint32_t>;

struct Options
{
  std::string         input;
  std::string         outputFolder{ "itkcl-nuclei" };
  std::vector<double> spacing;
  double              sigma{ 1 };
  itk::SizeValueType  minimumSize{ 50 };
};

/** Twelve noisy balls with dark centres, of radius 8 to 13. */
Scan
MakePhantom()
{
  auto phantom = Image::New();
  phantom->SetRegions(itk::MakeSize(160, 120, 40));
  phantom->Allocate();
  std::mt19937                     generator(1);
  std::normal_distribution<double> noise(20, 10);
  for (itk::ImageRegionIteratorWithIndex it(phantom.GetPointer(), phantom->GetBufferedRegion()); !it.IsAtEnd(); ++it)
  {
    const auto [x, y, z] = it.GetIndex().m_InternalArray;
    const double distance = std::hypot(x % 40 - 20, y % 40 - 20, z - 20);
    const auto   radius = 8 + x / 40 + y / 40;
    it.Set(static_cast<float>((distance > 3 && distance < static_cast<double>(radius) ? 100 : 0) + noise(generator)));
  }
  return phantom;
}

/** The largest nucleus is label 1. */
Labels::Pointer
Segment(const Image * image, const Options & options)
{
  const auto gaussian = itk::CLDiscreteGaussianImageFilter<Image>::New();
  gaussian->SetInput(image);
  gaussian->SetSigma(options.sigma * image->GetSpacing()[0]);

  const auto otsu = itk::CLOtsuThresholdImageFilter<Image, Mask>::New();
  otsu->SetInput(gaussian->GetOutput());
  otsu->SetInsideValue(0);
  otsu->SetOutsideValue(1);

  const auto fillhole = itk::CLBinaryFillholeImageFilter<Mask>::New();
  fillhole->SetInput(otsu->GetOutput());
  fillhole->SetForegroundValue(1);

  const auto components = itk::CLConnectedComponentImageFilter<Mask, Labels>::New();
  components->SetInput(fillhole->GetOutput());

  const auto relabel = itk::CLRelabelComponentImageFilter<Labels, Labels>::New();
  relabel->SetInput(components->GetOutput());
  relabel->SetMinimumObjectSize(options.minimumSize);

  // With release flags, the images between the filters never leave the device.
  gaussian->ReleaseDataFlagOn();
  otsu->ReleaseDataFlagOn();
  fillhole->ReleaseDataFlagOn();
  components->ReleaseDataFlagOn();
  relabel->Update();
  std::cout << "Nuclei:  " << relabel->GetNumberOfObjects() << ", of " << relabel->GetOriginalNumberOfObjects()
            << " objects above " << otsu->GetThreshold() << '\n';
  return relabel->GetOutput();
}

/** Volumes and centroids are physical; the bounds are indices. */
void
WriteTable(const Image * image, const Labels * labels, const std::string & path)
{
  const auto statistics = itk::CLLabelStatisticsImageFilter<Image, Labels>::New();
  statistics->SetInput(image);
  statistics->SetLabelInput(labels);
  statistics->Update();

  std::ofstream table(path);
  table << "label,pixels,volume,minimum,maximum,mean,sigma,centroid_x,centroid_y,centroid_z,"
           "first_x,last_x,first_y,last_y,first_z,last_z\n";
  for (std::uint32_t label = 1; statistics->HasLabel(label); ++label)
  {
    table << label << ',' << statistics->GetCount(label) << ',' << statistics->GetPhysicalSize(label) << ','
          << statistics->GetMinimum(label) << ',' << statistics->GetMaximum(label) << ',' << statistics->GetMean(label)
          << ',' << statistics->GetSigma(label);
    for (const double coordinate : statistics->GetCentroid(label))
    {
      table << ',' << coordinate;
    }
    for (const itk::IndexValueType bound : statistics->GetBoundingBox(label))
    {
      table << ',' << bound;
    }
    table << '\n';
  }
  if (!table.flush())
  {
    throw std::runtime_error("cannot write " + path + ": " + std::generic_category().message(errno));
  }
}
} // namespace

int
main(int argc, char ** argv)
try
{
  Options  options;
  CLI::App app("Segments and measures the nuclei of a fluorescence image on an OpenCL device.");
  app.add_option("image", options.input, "An image file; a phantom if there is none");
  app.add_option("-o,--output", options.outputFolder, "The folder for the results")->capture_default_str();
  app.add_option("--spacing", options.spacing, "Along x, y and z, in place of the file's")
    ->expected(3)
    ->allow_extra_args(false)
    ->check(CLI::PositiveNumber);
  app.add_option("--sigma", options.sigma, "Of the smoothing, in pixels along x")
    ->capture_default_str()
    ->check(CLI::NonNegativeNumber);
  app.add_option("--minimum-size", options.minimumSize, "Smaller objects are dropped, in pixels")
    ->capture_default_str()
    ->check(CLI::NonNegativeNumber);
  CLI11_PARSE(app, argc, argv);

  const std::string    device = DescribeDevice();
  const Scan           scan = options.input.empty() ? MakePhantom() : ReadScan(options.input);
  const Image::Pointer image = ToFloat(scan);
  if (!options.spacing.empty())
  {
    image->SetSpacing(options.spacing.data());
  }
  const std::string & folder = options.outputFolder;
  std::filesystem::create_directories(folder);
  std::cout << "Device:  " << device << '\n';

  const Labels::Pointer labels = Segment(image, options);
  WritePreview(scan, [&](std::size_t pixel) { return labels->GetBufferPointer()[pixel]; }, folder + "/overlay.png");
  itk::WriteImage(labels, folder + "/labels.nii.gz");
  WriteTable(image, labels, folder + "/nuclei.csv");
  std::cout << "Wrote labels.nii.gz, nuclei.csv and overlay.png in " << folder << '\n';
  return EXIT_SUCCESS;
}
catch (const std::exception & error)
{
  return Fail("itkcl-nuclei", error);
}

// Segments a CT with Median, DiscreteGaussian and OtsuThreshold, and prints its Statistics: once with ITKCL's filters
// and once with ITK's. The two pipelines differ only in the letters CL.

#include "Messages.h"
#include "Preview.h"
#include "itkCLDiscreteGaussianImageFilter.h"
#include "itkCLMedianImageFilter.h"
#include "itkCLOtsuThresholdImageFilter.h"
#include "itkCLStatisticsImageFilter.h"
#include "itkImageFileWriter.h"
#include "itkImageRegionIteratorWithIndex.h"

#include <CLI/CLI.hpp>
#include <chrono>
#include <filesystem>
#include <random>

namespace
{
using Mask = Volume<unsigned char>;

template <typename TMedian, typename TGaussian, typename TOtsu, typename TStatistics>
struct Pipeline
{
  explicit Pipeline(const typename TMedian::InputImageType * scan)
  {
    median->SetInput(scan);
    median->SetRadius(1);
    gaussian->SetInput(median->GetOutput());
    gaussian->SetSigma(2 * scan->GetSpacing()[0]);
    otsu->SetInput(gaussian->GetOutput());
    otsu->SetInsideValue(0);
    otsu->SetOutsideValue(1);
    statistics->SetInput(gaussian->GetOutput());
  }

  typename TMedian::Pointer     median = TMedian::New();
  typename TGaussian::Pointer   gaussian = TGaussian::New();
  typename TOtsu::Pointer       otsu = TOtsu::New();
  typename TStatistics::Pointer statistics = TStatistics::New();
};

template <typename TImage>
using ItkPipeline = Pipeline<itk::MedianImageFilter<TImage, TImage>,
                             itk::DiscreteGaussianImageFilter<TImage>,
                             itk::OtsuThresholdImageFilter<TImage, Mask>,
                             itk::StatisticsImageFilter<TImage>>;

template <typename TImage>
using DevicePipeline = Pipeline<itk::CLMedianImageFilter<TImage, TImage>,
                                itk::CLDiscreteGaussianImageFilter<TImage>,
                                itk::CLOtsuThresholdImageFilter<TImage, Mask>,
                                itk::CLStatisticsImageFilter<TImage>>;

double
TimeUpdate(itk::ProcessObject & filter)
{
  const auto start = std::chrono::steady_clock::now();
  filter.Update();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/** Two NaNs agree; one NaN is infinitely wrong. */
double
Difference(double a, double b)
{
  if (a == b || (std::isnan(a) && std::isnan(b)))
  {
    return 0;
  }
  return std::isnan(a - b) ? HUGE_VAL : std::abs(a - b);
}

template <typename TImage>
double
LargestDifference(const TImage & ours, const TImage & theirs)
{
  double largest = 0;
  for (std::size_t pixel = 0; pixel < theirs.GetBufferedRegion().GetNumberOfPixels(); ++pixel)
  {
    largest = std::max(largest, Difference(ours.GetBufferPointer()[pixel], theirs.GetBufferPointer()[pixel]));
  }
  return largest;
}

/** As a share of the largest result. */
template <typename TImage>
double
LargestDifference(const itk::StatisticsImageFilter<TImage> & ours, const itk::StatisticsImageFilter<TImage> & theirs)
{
  // Where ITK's variance of a constant image rounds below zero, its sigma is a NaN.
  const auto   sigma = [](const auto & filter) { return filter.GetVariance() < 0 ? 0 : filter.GetSigma(); };
  const double largest = std::max({ Difference(ours.GetMinimum(), theirs.GetMinimum()),
                                    Difference(ours.GetMaximum(), theirs.GetMaximum()),
                                    Difference(ours.GetMean(), theirs.GetMean()),
                                    Difference(sigma(ours), sigma(theirs)) });
  return largest == 0
           ? 0
           : largest / std::max(std::abs<double>(theirs.GetMinimum()), std::abs<double>(theirs.GetMaximum()));
}

void
PrintRow(const char * step, double ours, double theirs, double difference)
{
  std::printf("%-22s %10.2f %10.2f %8.1fx %12.3g\n", step, ours, theirs, theirs / ours, difference);
}

/** Returns whether the results are ITK's. */
template <typename TImage>
bool
Run(const itk::SmartPointer<TImage> & scan, const std::string & outputFolder)
{
  std::cout << "Image:   " << scan->GetBufferedRegion().GetSize() << ' '
            << itkcl::TraitsOf(itkcl::ScalarTypeOf<typename TImage::PixelType>()).name << ", spacing "
            << scan->GetSpacing() << '\n';
  {
    const DevicePipeline<TImage> first(scan);
    const double                 milliseconds = TimeUpdate(*first.otsu) + TimeUpdate(*first.statistics);
    std::printf("Start:   %.0f ms for a first run, which opens the device and compiles or loads its kernels\n\n",
                milliseconds);
  }

  const DevicePipeline<TImage> ours(scan);
  const ItkPipeline<TImage>    theirs(scan);
  bool                         agrees = true;
  const auto step = [&](const char * name, auto & device, auto & itk, double tolerance, const auto & result) {
    const double deviceTime = TimeUpdate(device);
    const double itkTime = TimeUpdate(itk);
    const double difference = LargestDifference(result(device), result(itk));
    PrintRow(name, deviceTime, itkTime, difference);
    if (!device.RanOnDevice())
    {
      std::cout << "  ran ITK's code: " << device.GetFallbackReason() << '\n';
    }
    agrees = agrees && difference <= tolerance;
    return itkTime;
  };
  const auto output = [](auto & filter) -> auto & { return *filter.GetOutput(); };
  const auto itself = [](const itk::StatisticsImageFilter<TImage> & filter) -> auto & { return filter; };

  std::printf("%-22s %10s %10s %9s %12s\n", "Step", "ITKCL, ms", "ITK, ms", "Speed-up", "Difference");
  double itkTime = step("Median", *ours.median, *theirs.median, 0, output);
  itkTime += step("DiscreteGaussian", *ours.gaussian, *theirs.gaussian, 0, output);
  itkTime += step("OtsuThreshold", *ours.otsu, *theirs.otsu, 0, output);
  step("Statistics", *ours.statistics, *theirs.statistics, 1e-6, itself);

  // With release flags, the images between the filters never leave the device.
  const DevicePipeline<TImage> chain(scan);
  chain.median->ReleaseDataFlagOn();
  chain.gaussian->ReleaseDataFlagOn();
  const double chainTime = TimeUpdate(*chain.otsu);
  const Mask & mask = *chain.otsu->GetOutput();
  const double chainDifference = LargestDifference(mask, *theirs.otsu->GetOutput());
  PrintRow("The mask in one Update", chainTime, itkTime, chainDifference);

  const auto & statistics = *ours.statistics;
  std::cout << "\nSmoothed image: minimum " << statistics.GetMinimum() << ", maximum " << statistics.GetMaximum()
            << ", mean " << statistics.GetMean() << ", sigma " << statistics.GetSigma() << "; Otsu's threshold "
            << ours.otsu->GetThreshold() << '\n';
  WritePreview(scan, [&](std::size_t pixel) { return mask.GetBufferPointer()[pixel]; }, outputFolder + "/preview.png");
  itk::WriteImage(&mask, outputFolder + "/mask.nii.gz");
  std::cout << "Wrote mask.nii.gz and preview.png in " << outputFolder << '\n';
  return agrees && chainDifference == 0;
}

/** A noisy head in Hounsfield units. */
Scan
MakePhantom()
{
  constexpr itk::Size<3> size{ 256, 256, 96 };
  auto                   phantom = Volume<short>::New();
  phantom->SetRegions(size);
  phantom->SetSpacing(itk::MakeVector(0.9, 0.9, 2.0));
  phantom->Allocate();

  std::mt19937                     generator(1);
  std::normal_distribution<double> noise(0, 40);
  for (itk::ImageRegionIteratorWithIndex it(phantom.GetPointer(), phantom->GetBufferedRegion()); !it.IsAtEnd(); ++it)
  {
    const auto centred = [&](unsigned int axis) {
      return 2.0 * static_cast<double>(it.GetIndex()[axis]) / static_cast<double>(size[axis]) - 1;
    };
    const double head = std::hypot(centred(0) / 0.7, centred(1) / 0.88, centred(2) / 0.9);
    const double sinus = std::hypot(centred(0) / 0.16, (centred(1) + 0.5) / 0.12, centred(2) / 0.3);
    const double tissue = head > 0.9 ? 900 : 35;
    it.Set(static_cast<short>((head > 1 || sinus < 1 ? -1000 : tissue) + noise(generator)));
  }
  return phantom;
}
} // namespace

int
main(int argc, char ** argv)
try
{
  std::string input;
  std::string outputFolder = "itkcl-demo";
  CLI::App    app("Segments a CT on an OpenCL device, and checks each step against ITK.");
  app.add_option("image", input, "An image file or a DICOM folder; a phantom if there is none");
  app.add_option("-o,--output", outputFolder, "The folder for the mask and the preview")->capture_default_str();
  CLI11_PARSE(app, argc, argv);

  const std::string device = DescribeDevice();
  const Scan        scan = input.empty() ? MakePhantom() : ReadScan(input);
  std::filesystem::create_directories(outputFolder);
  std::cout << "Device:  " << device << '\n';
  if (!std::visit([&](const auto & volume) { return Run(volume, outputFolder); }, scan))
  {
    throw std::runtime_error("the results differ from ITK's");
  }
  return EXIT_SUCCESS;
}
catch (const std::exception & error)
{
  return Fail("itkcl-demo", error);
}

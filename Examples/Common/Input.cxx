#include "Input.h"

#include "itkGDCMSeriesFileNames.h"
#include "itkImageIOFactory.h"
#include "itkImageSeriesReader.h"

#include <filesystem>
#include <fstream>

namespace
{
std::vector<std::string>
FindLongestSeries(const std::string & folder)
{
  auto finder = itk::GDCMSeriesFileNames::New();
  itk::Object::GlobalWarningDisplayOff(); // An empty folder is reported below, in one line.
  finder->SetUseSeriesDetails(true);
  finder->SetRecursive(true);
  finder->SetDirectory(folder);
  const std::vector<std::string> allSeries = finder->GetSeriesUIDs();
  itk::Object::GlobalWarningDisplayOn();

  std::vector<std::string> longest;
  for (const std::string & series : allSeries)
  {
    if (const std::vector<std::string> & files = finder->GetFileNames(series); files.size() > longest.size())
    {
      longest = files;
    }
  }
  if (longest.empty())
  {
    throw std::runtime_error("the folder holds no DICOM series");
  }
  if (allSeries.size() > 1)
  {
    std::cout << "Series:  the longest of " << allSeries.size() << ", which starts at " << longest.front() << '\n';
  }
  return longest;
}

/** Also refuses the files that ITK would cut down to a volume without a word. */
bool
FitsInt16(const std::string & file)
{
  if (!std::ifstream(file))
  {
    throw std::runtime_error(std::generic_category().message(errno));
  }
  const auto io = itk::ImageIOFactory::CreateImageIO(file.c_str(), itk::IOFileModeEnum::ReadMode);
  if (!io)
  {
    throw std::runtime_error("it is damaged, or in no image format that ITK knows");
  }
  io->SetFileName(file);
  io->ReadImageInformation();
  for (unsigned int axis = 3; axis < io->GetNumberOfDimensions(); ++axis)
  {
    if (io->GetDimensions(axis) > 1)
    {
      throw std::runtime_error("it has more than three dimensions");
    }
  }
  return io->GetComponentSize() == 1 || io->GetComponentType() == itk::IOComponentEnum::SHORT;
}

template <typename TPixel>
Scan
Read(const std::vector<std::string> & files)
{
  auto reader = itk::ImageSeriesReader<Volume<TPixel>>::New();
  reader->SetFileNames(files);
  reader->ForceOrthogonalDirectionOff();
  reader->Update();
  typename Volume<TPixel>::Pointer volume = reader->GetOutput();
  volume->DisconnectPipeline();
  return volume;
}
} // namespace

Scan
ReadScan(const std::string & path)
{
  try
  {
    const auto files = std::filesystem::is_directory(path) ? FindLongestSeries(path) : std::vector{ path };
    return std::all_of(files.begin(), files.end(), FitsInt16) ? Read<short>(files) : Read<float>(files);
  }
  catch (const itk::ExceptionObject & error)
  {
    throw std::runtime_error("cannot read " + path + ": " + error.GetDescription());
  }
  catch (const std::exception & error)
  {
    throw std::runtime_error("cannot read " + path + ": " + error.what());
  }
}

Volume<float>::Pointer
ToFloat(const Scan & scan)
{
  auto       floats = Volume<float>::New();
  const auto copy = [&](const auto & volume) {
    floats->CopyInformation(volume);
    floats->SetRegions(volume->GetBufferedRegion());
    floats->Allocate();
    std::copy_n(volume->GetBufferPointer(), volume->GetPixelContainer()->Size(), floats->GetBufferPointer());
  };
  std::visit(copy, scan);
  return floats;
}

// itkcl-apply INPUT TYPE OUTPUT (FILTER [Name=value]...)...
// Runs filters in turn, for itkTestDriver to compare the output. INPUT is a 2D file, or noise:N or patches:N for a
// generated image in N dimensions. TYPE is uint8, int16, float or, for a file, uint16.

#include "Steps.h"
#include "itkImageFileReader.h"
#include "itkImageFileWriter.h"

namespace
{
using namespace itkcl::test;

template <typename TPixel>
AnyImage
Load(const std::string & input)
{
  const Pattern pattern = input.rfind("noise:", 0) == 0 ? Pattern::Noise : Pattern::Patches;
  Random        random(1);
  if (input == "noise:2" || input == "patches:2")
  {
    return MakeImage<itk::Image<TPixel, 2>>({ {}, { 67, 35, 1 } }, pattern, random);
  }
  if (input == "noise:3" || input == "patches:3")
  {
    return MakeImage<itk::Image<TPixel, 3>>({ {}, { 33, 17, 9 } }, pattern, random);
  }
  return itk::ReadImage<itk::Image<TPixel, 2>>(input);
}

std::vector<Step>
ParseSteps(const std::vector<std::string> & words)
{
  std::vector<Step> steps;
  for (const std::string & word : words)
  {
    if (const std::size_t equals = word.find('='); equals != std::string::npos)
    {
      steps.at(steps.size() - 1).parameters[word.substr(0, equals)] = word.substr(equals + 1);
    }
    else
    {
      steps.push_back({ word, {} });
    }
  }
  return steps;
}
} // namespace

int
main(int argc, char ** argv)
try
{
  if (argc < 5)
  {
    throw std::invalid_argument("usage: itkcl-apply INPUT TYPE OUTPUT (FILTER [Name=value]...)...");
  }
  const std::map<std::string, AnyImage (*)(const std::string &)> loaders{
    { "uint8", Load<unsigned char> },
    { "int16", Load<short> },
    { "uint16", [](const std::string & path) -> AnyImage { return itk::ReadImage<Words2D>(path); } },
    { "float", Load<float> }
  };
  AnyImage image = loaders.at(argv[2])(argv[1]);
  for (Step & step : ParseSteps({ argv + 4, argv + argc }))
  {
    if (GetSteps().count(step.filter) == 0)
    {
      throw std::invalid_argument("there is no step " + step.filter);
    }
    image = GetSteps()[step.filter](image, step);
  }
  std::visit([&](const auto & output) { itk::WriteImage(output, argv[3], true); }, image);
  return EXIT_SUCCESS;
}
catch (const std::exception & error)
{
  std::cerr << error.what() << '\n';
  return EXIT_FAILURE;
}

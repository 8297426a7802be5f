#include "FilterSetting.h"
#include "Samples.h"
#include "itkSimpleDataObjectDecorator.h"
#include "itkcl/Catalog.h"
#include "itkcl/Settings.h"

#include <random>
#include <sstream>

namespace itkcl::tool
{
namespace
{
/** The numbers in one output of a filter. */
struct Result
{
  std::vector<long double> values;
  bool                     isFloat{};
};

/** Does nothing unless `output` is an image of T, or a single T. */
template <typename T>
void
ReadAs(const itk::DataObject * output, Result & result)
{
  const auto read = [&](const auto * image) {
    if (image != nullptr)
    {
      const T * const pixels = image->GetBufferPointer();
      result = { { pixels, pixels + image->GetBufferedRegion().GetNumberOfPixels() }, std::is_floating_point_v<T> };
    }
  };
  read(dynamic_cast<const itk::Image<T, 2> *>(output));
  read(dynamic_cast<const itk::Image<T, 3> *>(output));
  if (const auto * const number = dynamic_cast<const itk::SimpleDataObjectDecorator<T> *>(output))
  {
    result = { { static_cast<long double>(number->Get()) }, std::is_floating_point_v<T> };
  }
}

std::vector<Result>
Run(Catalog::Creator create, const FilterSetting & setting, Mode mode)
{
  const ScopedMode                  scope(mode);
  const itk::ProcessObject::Pointer filter = create();
  setting.apply(*filter);
  filter->Update();

  std::vector<Result> results;
  for (const itk::DataObject::Pointer & output : filter->GetOutputs())
  {
    Result & result = results.emplace_back();
    for (int type = 0; type <= static_cast<int>(ScalarType::Float64); ++type)
    {
      VisitType(static_cast<ScalarType>(type), [&](auto zero) { ReadAs<decltype(zero)>(output, result); });
    }
  }
  if (const HostImage image = setting.view(*filter); image.components != 1)
  {
    results[0] = VisitType(image.type, [&](auto zero) {
      const auto * const values = static_cast<const decltype(zero) *>(image.pixels);
      return Result{ { values, values + image.region.Count() * image.components }, TraitsOf(image.type).isFloat };
    });
  }
  results.push_back({ setting.measure(*filter), true });
  return results;
}

/** Integers must be identical, and floats within `share` of the largest magnitude. */
void
RequireSame(const Result & actual, const Result & expected, double share)
{
  long double tolerance = 0;
  for (const long double value : expected.values)
  {
    tolerance = std::max(tolerance, expected.isFloat ? share * std::abs(value) : 0);
  }
  for (std::size_t i = 0; i < expected.values.size(); ++i)
  {
    if (!(std::abs(actual.values.at(i) - expected.values[i]) <= tolerance))
    {
      std::ostringstream message;
      message.precision(17);
      message << "value " << i << " is " << actual.values[i] << ", where ITK has " << expected.values[i];
      throw Error(message.str());
    }
  }
}

std::vector<Result>
RunOnDevice(const Catalog::Entry & entry, const FilterSetting & setting)
try
{
  return Run(entry.createDeviceFilter, setting, Mode::Device);
}
catch (const itk::ExceptionObject & error)
{
  // ITK's exception keeps only the text of its cause.
  const std::string cause = error.GetDescription();
  if (cause.find("no double precision") != std::string::npos)
  {
    throw Unsupported(cause);
  }
  throw Error(cause);
}

void
RunSample(const Catalog::Entry & entry, const FilterSetting & setting, bool verifies)
{
  const std::vector<Result> actual = RunOnDevice(entry, setting);
  if (!verifies)
  {
    return;
  }
  const std::vector<Result> expected = Run(entry.createItkFilter, setting, Mode::Off);
  if (std::all_of(expected.begin(), expected.end(), [](const Result & result) { return result.values.empty(); }))
  {
    throw Error("the filter has no output that is an image or a number");
  }
  for (std::size_t i = 0; i < expected.size(); ++i)
  {
    RequireSame(actual.at(i), expected[i], setting.tolerance);
  }
}

/** Of a filter's entries, the first in 3D, if possible with CT's pixel type, or else float. */
bool
IsTypical(const Catalog::Entry & entry)
{
  const auto merit = [&](const Catalog::Entry & e) {
    return std::tuple(e.filter == entry.filter,
                      e.dimension == 3,
                      e.pixelTypes.rfind("int16", 0) == 0,
                      e.pixelTypes.rfind("float", 0) == 0);
  };
  const std::vector<Catalog::Entry> & all = Catalog::GetListed().GetEntries();
  return &*std::max_element(all.begin(), all.end(), [&](auto & a, auto & b) { return merit(a) < merit(b); }) == &entry;
}
} // namespace

void
FillWithNoise(const HostImage & image)
{
  std::mt19937 random;
  VisitType(image.type, [&](auto zero) {
    using T = decltype(zero);
    std::generate_n(static_cast<T *>(image.pixels), image.region.Count() * image.components, [&] {
      return static_cast<T>(random() % 10000 * 0.01);
    });
  });
}

std::vector<Sample>
ListFilterSamples()
{
  std::vector<Sample> samples;
  for (const FilterSetting & setting : ListSettings())
  {
    const Catalog::Entry & entry = Catalog::GetListed().Find(setting.itkClass);
    std::string            name = entry.filter + "<" + entry.pixelTypes + "> " + std::to_string(entry.dimension) + "D";
    name += *setting.text == '\0' ? "" : std::string(" ") + setting.text;
    samples.push_back(
      { name, IsTypical(entry), [&entry, setting](bool verifies) { RunSample(entry, setting, verifies); } });
  }
  return samples;
}
} // namespace itkcl::tool

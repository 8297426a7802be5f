#include "FilterResults.h"
#include "Samples.h"
#include "itkcl/Settings.h"

#include <random>

namespace itkcl::tool
{
namespace
{
std::vector<Result>
Run(Catalog::Creator create, const FilterSetting & setting, Mode mode)
{
  const ScopedMode                  scope(mode);
  const itk::ProcessObject::Pointer filter = create();
  setting.apply(*filter);
  filter->Update();
  return ReadResults(*filter, setting);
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
  if (verifies)
  {
    RequireSame(actual, Run(entry.createItkFilter, setting, Mode::Off), setting);
  }
}
} // namespace

std::size_t &
ExtraSampleWidth()
{
  thread_local std::size_t width = 0;
  return width;
}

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

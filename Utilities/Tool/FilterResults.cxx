#include "FilterResults.h"

#include "itkSimpleDataObjectDecorator.h"

#include <cmath>
#include <sstream>

namespace itkcl::tool
{
namespace
{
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

/** Empty unless `output` is an image of scalars in two or three dimensions, or a number. */
Result
Read(const itk::DataObject * output)
{
  Result result;
  for (int type = 0; type <= static_cast<int>(ScalarType::Float64); ++type)
  {
    VisitType(static_cast<ScalarType>(type), [&](auto zero) { ReadAs<decltype(zero)>(output, result); });
  }
  return result;
}

Result
Read(const HostImage & image)
{
  return VisitType(image.type, [&](auto zero) {
    const auto * const values = static_cast<const decltype(zero) *>(image.pixels);
    return Result{ { values, values + image.region.Count() * image.components }, TraitsOf(image.type).isFloat };
  });
}

void
RequireSame(const Result & actual, const Result & expected, double share)
{
  if (actual.values.size() != expected.values.size())
  {
    throw Error("there are " + std::to_string(actual.values.size()) + " values, where ITK has " +
                std::to_string(expected.values.size()));
  }
  long double tolerance = 0;
  for (const long double value : expected.values)
  {
    tolerance = std::max(tolerance, share * std::abs(value));
  }
  if (!expected.isFloat)
  {
    // A filter with a measured bound may truncate its real results, which can put an integer on the other side.
    tolerance = share > 1e-6 ? std::ceil(tolerance) : 0;
  }
  for (std::size_t i = 0; i < expected.values.size(); ++i)
  {
    if (!(std::abs(actual.values[i] - expected.values[i]) <= tolerance))
    {
      std::ostringstream message;
      message.precision(17);
      message << "value " << i << " is " << actual.values[i] << ", where ITK has " << expected.values[i];
      throw Error(message.str());
    }
  }
}
} // namespace

std::vector<Result>
ReadResults(itk::ProcessObject & filter, const FilterSetting & setting)
{
  std::vector<Result> results;
  const HostImage     primary = setting.view(filter);
  for (const itk::DataObject::Pointer & output : filter.GetOutputs())
  {
    results.push_back(primary.pixels != nullptr && output == filter.GetIndexedOutputs()[0] ? Read(primary)
                                                                                           : Read(output));
  }
  results.push_back({ setting.measure(filter), true });
  return results;
}

void
RequireSame(const std::vector<Result> & actual, const std::vector<Result> & expected, const FilterSetting & setting)
{
  if (std::all_of(expected.begin(), expected.end(), [](const Result & result) { return result.values.empty(); }))
  {
    throw Error("the filter has no output that is an image or a number");
  }
  for (std::size_t i = 0; i < expected.size(); ++i)
  {
    RequireSame(actual.at(i), expected[i], setting.tolerance);
  }
}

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
} // namespace itkcl::tool

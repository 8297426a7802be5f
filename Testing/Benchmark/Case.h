#ifndef itkcl_bench_Case_h
#define itkcl_bench_Case_h

#include "../Harness/OutputImageOf.h"
#include "Workloads.h"
#include "itkcl/Catalog.h"
#include "itkcl/Views.h"

#include <functional>

namespace itkcl::bench
{
/** What one line of the report measures. */
enum class Measure : std::uint8_t
{
  First,    ///< The first Update() of a new process, once the device is open.
  Resident, ///< Data on the device; every launch and wait.
  Host,     ///< A new filter, an itk::Image in, Update(), an itk::Image out.
  Itk,      ///< The same with ITK's own filter.
  Auto      ///< The same with ITK's filter under substitution, in the default mode.
};

/** A case whose input exists. */
class Subject
{
public:
  Subject() = default;
  Subject(const Subject &) = delete;
  Subject &
  operator=(const Subject &) = delete;
  virtual ~Subject() = default;

  /** Does the work once, and returns the seconds that it took. */
  virtual double
  Time(Measure measure) = 0;

  /** The least that any implementation must read and write. */
  virtual std::uint64_t
  GetBytesMoved() const = 0;
};

struct Case
{
  std::string                                      name;
  bool                                             isReference;
  std::vector<Measure>                             measures;
  std::function<std::unique_ptr<Subject>(Content)> prepare;
};

/** All cases, in the order of their registration. */
std::vector<Case> &
GetCases();

/** The part of a filter's case that depends on its types. */
struct FilterAccess
{
  std::type_index                                                               itkClass;
  std::function<std::pair<itk::DataObject::Pointer, HostImage>(const Extent &)> allocateInput;
  std::function<void(itk::ProcessObject &, itk::DataObject &, double)>          setUp;
  std::function<HostImage(itk::ProcessObject &)>                                viewOutput; ///< Empty for a sink.

  /** For a filter that takes a second image. */
  decltype(allocateInput)                                      allocateSecond{};
  std::function<void(itk::ProcessObject &, itk::DataObject &)> setSecond{};

  /** Changes the two images, once they have their contents. */
  std::function<void(const HostImage &, const HostImage &)> adjust{};
};

/** A parameter's axis. A reference workload is one of its values with one pixel type, at the reference size. */
struct Axis
{
  const char *        name;
  std::vector<double> values;
  ScalarType          referenceType;
  std::vector<double> referenceValues;
  Content             content{ Content::Tissue }; ///< Of the input.
  Content             second{ Content::Labels };  ///< Of the second image, if there is one.
  Extent              referenceSize{ ReferenceSize };
};

void
AddFilterCases(const FilterAccess & access, ScalarType type, const Axis & axis);

template <typename TImage>
std::pair<itk::DataObject::Pointer, HostImage>
AllocateItkImage(const Extent & size)
{
  typename TImage::SizeType itkSize;
  std::copy_n(size.begin(), TImage::ImageDimension, itkSize.begin());
  const auto image = TImage::New();
  image->SetRegions(itkSize);
  image->SetNumberOfComponentsPerPixel(TImage::ImageDimension);
  image->Allocate();
  return { image.get(), ComponentViewOf(*image) };
}

template <typename TFilter, typename TConfigure>
FilterAccess
AccessTo(const TConfigure & configure)
{
  using Input = typename TFilter::InputImageType;
  const auto setUp = [configure](itk::ProcessObject & filter, itk::DataObject & input, double value) {
    static_cast<TFilter &>(filter).SetInput(static_cast<Input *>(&input));
    configure(static_cast<TFilter &>(filter), value);
  };
  const auto viewOutput = []([[maybe_unused]] itk::ProcessObject & filter) {
    if constexpr (!std::is_void_v<test::OutputImageOf<TFilter>>)
    {
      return ComponentViewOf(*static_cast<TFilter &>(filter).GetOutput());
    }
    return HostImage{};
  };
  return { typeid(TFilter), AllocateItkImage<Input>, setUp, viewOutput };
}

/** Adds a case for each size, each of TPixels and each value of the parameter, which `configure(filter, value)` sets.
 * Types that the filter list lacks get no case. Returns true, so that it can initialize a constant. */
template <template <typename> typename TFilter, typename... TPixels, typename TConfigure>
bool
RegisterFor(const Axis & axis, const TConfigure & configure)
{
  (AddFilterCases(AccessTo<TFilter<itk::Image<TPixels, 2>>>(configure), ScalarTypeOf<TPixels>(), axis), ...);
  (AddFilterCases(AccessTo<TFilter<itk::Image<TPixels, 3>>>(configure), ScalarTypeOf<TPixels>(), axis), ...);
  return true;
}

/** For the usual pixel types. */
template <template <typename> typename TFilter, typename TConfigure>
bool
Register(const Axis & axis, const TConfigure & configure)
{
  return RegisterFor<TFilter, std::uint8_t, std::int16_t, float>(axis, configure);
}
} // namespace itkcl::bench

#endif

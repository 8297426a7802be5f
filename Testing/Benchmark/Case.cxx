#include "Case.h"

#include "Depth.h"
#include "Timing.h"
#include "itkcl/DeviceStage.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Settings.h"
#include "itkcl/Substitution.h"
#include "itkcl/Transfer.h"

#include <sstream>

namespace itkcl::bench
{
namespace
{
/** With copies of the workload of `size`. */
void
FillStack(const HostImage & stack, const Extent & size, Content content)
{
  HostImage first = stack;
  first.region.size = size;
  FillWorkload(first, content);
  HostImage copy = first;
  for (std::uint64_t offset = first.Bytes(); offset < stack.Bytes(); offset += first.Bytes())
  {
    copy.pixels = static_cast<char *>(stack.pixels) + offset;
    CopyOnHost(first, copy);
  }
}

class FilterSubject : public Subject
{
public:
  FilterSubject(const Catalog::Entry & entry,
                FilterAccess           access,
                const Extent &         size,
                double                 value,
                Content                content,
                Content                second)
    : m_Entry(&entry)
    , m_Access(std::move(access))
    , m_Value(value)
  {
    const Extent stack{ size[0], size[1], size[2] > 1 ? size[2] * depthFactor : 1 };
    std::tie(m_Input, m_InputView) = m_Access.allocateInput(stack);
    FillStack(m_InputView, size, content);
    if (m_Access.allocateSecond)
    {
      std::tie(m_Second, m_SecondView) = m_Access.allocateSecond(stack);
      FillStack(m_SecondView, size, second);
    }
    if (m_Access.adjust)
    {
      m_Access.adjust(m_InputView, m_SecondView);
    }
  }

  double
  Time(Measure measure) override
  {
    const bool       asksForItks = measure == Measure::Itk || measure == Measure::Auto;
    const ScopedMode mode(asksForItks ? Mode::Auto : Mode::Device);
    measure == Measure::Auto ? Enable() : Disable();
    if (measure == Measure::Resident)
    {
      return this->TimeResident();
    }
    itk::ProcessObject::Pointer filter;
    const double                seconds = SecondsOf([&] { filter = this->RunNewFilter(asksForItks); });
    m_OutputView = m_Access.viewOutput(*filter);
    return seconds;
  }

  std::uint64_t
  GetBytesMoved() const override
  {
    return m_InputView.Bytes() + m_SecondView.Bytes() + m_OutputView.Bytes();
  }

private:
  itk::ProcessObject::Pointer
  RunNewFilter(bool itks) const
  {
    const Catalog::Entry &      entry = *m_Entry;
    itk::ProcessObject::Pointer filter = itks ? entry.createItkFilter() : entry.createDeviceFilter();
    m_Access.setUp(*filter, *m_Input, m_Value);
    if (m_Second)
    {
      m_Access.setSecond(*filter, *m_Second);
    }
    filter->Update();
    return filter;
  }

  /** The adapter's whole work, with its input already on the device and its output left there. */
  double
  TimeResident()
  {
    Queue & queue = GPUContextManager::GetInstance()->GetQueue();
    if (!m_ResidentFilter)
    {
      m_ResidentFilter = this->RunNewFilter(false);
      m_OutputView = m_Access.viewOutput(*m_ResidentFilter);
      m_ResidentInput = UploadImage(queue, m_InputView);
      m_ResidentSecond = m_Second ? UploadImage(queue, m_SecondView) : DeviceImage();
      queue.Finish();
    }
    auto & stage = dynamic_cast<DeviceStage &>(*m_ResidentFilter);
    return SecondsOf([&] {
      DeviceRun run(
        { &queue }, m_InputView, { nullptr, m_OutputView.type, m_OutputView.region, m_OutputView.components });
      run.AddResident(m_InputView, m_ResidentInput);
      run.AddResident(m_SecondView, m_ResidentSecond);
      stage.GenerateDataOnDevice(run);
      queue.Finish();
    });
  }

  const Catalog::Entry *      m_Entry;
  FilterAccess                m_Access;
  double                      m_Value;
  itk::DataObject::Pointer    m_Input;
  HostImage                   m_InputView;
  itk::DataObject::Pointer    m_Second;
  HostImage                   m_SecondView;
  HostImage                   m_OutputView; ///< For its type and region only.
  itk::ProcessObject::Pointer m_ResidentFilter;
  DeviceImage                 m_ResidentInput;
  DeviceImage                 m_ResidentSecond;
};

std::vector<Extent>
SizesIn(unsigned int dimension, const Extent & referenceSize)
{
  if (dimension == 2)
  {
    return { { 256, 256, 1 }, { 4096, 4096, 1 } };
  }
  return { { 64, 64, 64 }, { 301, 299, 157 }, referenceSize };
}
} // namespace

std::vector<Case> &
GetCases()
{
  static std::vector<Case> cases;
  return cases;
}

void
AddFilterCases(const FilterAccess & access, ScalarType type, const Axis & axis)
{
  const std::vector<Catalog::Entry> & all = Catalog::GetListed().GetEntries();
  const auto                          listed =
    std::find_if(all.begin(), all.end(), [&](const auto & e) { return e.itkClass == access.itkClass; });
  if (listed == all.end())
  {
    return;
  }
  const Catalog::Entry & entry = *listed;
  for (const Extent & size : SizesIn(entry.dimension, axis.referenceSize))
  {
    for (const double value : axis.values)
    {
      std::ostringstream name;
      name << entry.filter << '/' << TraitsOf(type).name << '/' << size[0] << 'x' << size[1];
      if (entry.dimension == 3)
      {
        name << 'x' << size[2];
      }
      if (axis.name != nullptr)
      {
        name << '/' << axis.name << '=' << value;
      }
      const bool isReference = size == axis.referenceSize && type == axis.referenceType &&
                               std::count(axis.referenceValues.begin(), axis.referenceValues.end(), value) != 0;
      GetCases().push_back({ name.str(),
                             isReference,
                             { Measure::First, Measure::Resident, Measure::Host, Measure::Itk, Measure::Auto },
                             [=](Content asked) {
                               const auto unlessBlank = [=](Content content) {
                                 return asked == Content::Blank ? asked : content;
                               };
                               return std::make_unique<FilterSubject>(
                                 *listed, access, size, value, unlessBlank(axis.content), unlessBlank(axis.second));
                             } });
    }
  }
}
} // namespace itkcl::bench

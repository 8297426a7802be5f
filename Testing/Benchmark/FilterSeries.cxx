#include "FilterSeries.h"

#include "Timing.h"
#include "itkcl/Catalog.h"
#include "itkcl/CostModel.h"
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
class FilterSubject : public Subject
{
public:
  /** Setting a filter up once makes its inputs. */
  FilterSubject(const Catalog::Entry & entry, FilterAccess access, Given given)
    : m_Entry(&entry)
    , m_Access(std::move(access))
    , m_Given(std::move(given))
  {
    Given::LimitSharedImages();
    m_Access.setUp(*entry.createDeviceFilter(), m_Given);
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
    const auto * const          stage = dynamic_cast<DeviceStage *>(filter.get());
    m_RanOnDevice = stage != nullptr && stage->RanOnDevice();
    return seconds;
  }

  std::map<std::string, double>
  Describe(Measure measure) override
  {
    const Job      job = this->DescribeJob();
    const Device & device = GetQueue().GetDevice();
    std::uint64_t  bytes = m_Access.viewOutput(*m_Updated).Bytes();
    for (const Input & input : m_Given.inputs)
    {
      bytes += input.view.Bytes();
    }
    std::map<std::string, double> figures{ { "bytes", static_cast<double>(bytes) } };
    switch (measure)
    {
      case Measure::Resident:
        figures["estimate_ms"] = 1e3 * EstimateKernelSeconds(job, device);
        break;
      case Measure::Host:
        figures["estimate_ms"] = 1e3 * EstimateDeviceSeconds(job, &device);
        figures["device_mb"] = 1e-6 * static_cast<double>(m_DeviceBytes);
        break;
      case Measure::Itk:
        figures["estimate_ms"] = 1e3 * EstimateItkSeconds(job);
        break;
      case Measure::Auto:
        figures["on_device"] = m_RanOnDevice ? 1 : 0;
        break;
      case Measure::First:
        break;
    }
    return figures;
  }

private:
  static Queue &
  GetQueue()
  {
    return GPUContextManager::GetInstance()->GetQueue();
  }

  itk::ProcessObject::Pointer
  RunNewFilter(bool itks) const
  {
    itk::ProcessObject::Pointer filter = itks ? m_Entry->createItkFilter() : m_Entry->createDeviceFilter();
    Given                       given{ m_Given.value, m_Given.size };
    m_Access.setUp(*filter, given);
    filter->Update();
    return filter;
  }

  /** A device filter that has run, and so knows its regions. */
  DeviceStage &
  GetUpdatedStage()
  {
    if (!m_Updated)
    {
      const ScopedMode mode(Mode::Device);
      Disable();
      GetQueue().TrimPool();
      m_Updated = this->RunNewFilter(false);
      m_DeviceBytes = GetQueue().GetCounters().pooledBytes; // The pool has kept every buffer.
    }
    return dynamic_cast<DeviceStage &>(*m_Updated);
  }

  /** As a substitute at the head of a pipeline describes its run. */
  Job
  DescribeJob()
  {
    const Cost        cost = this->GetUpdatedStage().EstimateCost();
    const HostImage & input = m_Given.inputs.at(0).view;
    const HostImage   output = m_Access.viewOutput(*m_Updated);
    return { m_Entry->itkClass.name(),
             cost,
             SampleFlatShare(input),
             std::max(input.region.Count(), output.region.Count()),
             input.Bytes() + output.Bytes(),
             0,
             itk::MultiThreaderBase::GetGlobalDefaultNumberOfThreads() };
  }

  /** The adapter's whole work, with its inputs already on the device and its output left there. */
  double
  TimeResident()
  {
    DeviceStage & stage = this->GetUpdatedStage();
    Queue &       queue = GetQueue();
    while (m_Residents.size() < m_Given.inputs.size())
    {
      m_Residents.push_back(UploadImage(queue, m_Given.inputs[m_Residents.size()].view));
      queue.Finish();
    }
    HostImage output = m_Access.viewOutput(*m_Updated);
    output.pixels = nullptr;
    return SecondsOf([&] {
      DeviceRun run({ &queue }, m_Given.inputs[0].view, output);
      for (std::size_t i = 0; i < m_Residents.size(); ++i)
      {
        run.AddResident(m_Given.inputs[i].view, m_Residents[i]);
      }
      stage.GenerateDataOnDevice(run);
      queue.Finish();
    });
  }

  const Catalog::Entry *      m_Entry;
  FilterAccess                m_Access;
  Given                       m_Given;
  itk::ProcessObject::Pointer m_Updated;
  std::uint64_t               m_DeviceBytes{}; ///< At least the peak of that filter's run.
  std::vector<DeviceImage>    m_Residents;
  bool                        m_RanOnDevice{};
};
} // namespace

Axis
On(Content content)
{
  return { nullptr, { 0 }, content };
}

void
AddSeries(const FilterAccess & access, const Axis & axis)
{
  const std::vector<Catalog::Entry> & listed = Catalog::GetListed().GetEntries();
  const auto                          entry =
    std::find_if(listed.begin(), listed.end(), [&](const auto & e) { return e.itkClass == access.itkClass; });
  if (entry == listed.end())
  {
    return;
  }
  std::vector measures{ Measure::First, Measure::Resident, Measure::Host, Measure::Itk };
  if (!entry->isNamedOnly)
  {
    measures.push_back(Measure::Auto);
  }
  for (const double value : axis.values)
  {
    std::ostringstream parameter;
    if (axis.name != nullptr)
    {
      parameter << '/' << axis.name << '=' << value;
    }
    GetSeries().push_back(
      { entry->filter + '/' + TraitsOf(access.type).name,
        parameter.str(),
        entry->dimension,
        measures,
        axis.referenceSize,
        [=](const Extent & size) { return std::make_unique<FilterSubject>(*entry, access, Given{ value, size }); } });
  }
}
} // namespace itkcl::bench

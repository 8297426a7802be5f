#include "Measure.h"

#include "Timing.h"
#include "itkMultiThreaderBase.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Settings.h"
#include "itkcl/Transform.h"

#include <benchmark/benchmark.h>
#include <unistd.h>

namespace itkcl::bench
{
namespace
{
/** A measure stops repeating once it has used this much time. */
constexpr double SecondsPerMeasure = 1.5;

Queue &
TheQueue()
{
  return GPUContextManager::GetInstance()->GetQueue();
}

/** The memory limit is for the filters, and not for making their inputs. */
template <typename TWork>
auto
WithoutMemoryLimit(const TWork & work)
{
  const std::uint64_t limit = GetMemoryLimit();
  SetMemoryLimit(0);
  auto result = work();
  SetMemoryLimit(limit);
  return result;
}

/** Copies more than any device's cache holds. Returns the bytes read and written in a second. */
double
CopyLargeImage(int times)
{
  Queue &           queue = TheQueue();
  const DeviceImage from = AllocateImage(queue, ScalarType::Float32, { {}, ReferenceSize });
  const DeviceImage to = AllocateImage(queue, from.type, from.region);
  const double      seconds = SecondsOf([&] {
    for (int i = 0; i < times; ++i)
    {
      Cast(queue, from, to, to.region);
    }
    queue.Finish();
  });
  return 2.0 * static_cast<double>(from.buffer.GetSize()) * times / seconds;
}

/** Returns the seconds of the first Update() in a new process, and notes those that it took to open the device. */
double
TimeFirstCall(std::size_t caseIndex, bool cold, benchmark::State & state)
{
  // Only numbers go into the command.
  const std::string command = "/proc/" + std::to_string(getpid()) + "/exe --first-call " + std::to_string(caseIndex) +
                              (cold ? " --cache cold" : "");
  std::FILE * const child = popen(command.c_str(), "r"); // NOLINT(bugprone-command-processor)
  std::array<char, 99> line{};
  const bool           answered = child != nullptr && std::fgets(line.data(), line.size(), child) != nullptr;
  if (child == nullptr || pclose(child) != 0 || !answered)
  {
    throw std::runtime_error("the process of a first call failed");
  }
  double opening = 0;
  double updating = 0;
  std::istringstream(line.data()) >> opening >> updating;
  state.counters["open_ms"] = 1e3 * opening;
  return updating;
}

/** Keeps the input of one case at a time. */
Subject &
SubjectOf(std::size_t caseIndex)
{
  static std::size_t current = 0;
  static auto &      subject = *new std::unique_ptr<Subject>; // At exit, its driver may be gone.
  if (!subject || current != caseIndex)
  {
    subject.reset();
    subject = WithoutMemoryLimit([&] { return GetCases()[caseIndex].prepare(Content::Tissue); });
    current = caseIndex;
  }
  return *subject;
}

/** One benchmark. Each iteration is a sample, and its counters are their median and spread. */
void
Sample(benchmark::State & state, std::size_t caseIndex, Measure measure, bool cold)
{
  Subject & subject = SubjectOf(caseIndex);
  if (measure != Measure::Itk && measure != Measure::Auto)
  {
    // Compiles the kernels, fills the pool and the staging ring, and wakes the device's clocks.
    TheQueue().TrimPool();
    const Measure warmUp = measure == Measure::First ? Measure::Host : measure;
    subject.Time(warmUp);
    for (double spent = 0; measure != Measure::First && spent < 0.02;)
    {
      spent += subject.Time(warmUp);
    }
  }

  std::vector<double> samples;
  double              spent = 0;
  for ([[maybe_unused]] const auto iteration : state)
  {
    if (spent < SecondsPerMeasure)
    {
      spent += SecondsOf([&] {
        if (cold && measure == Measure::Resident)
        {
          CopyLargeImage(1);
        }
        samples.push_back(measure == Measure::First ? TimeFirstCall(caseIndex, cold, state) : subject.Time(measure));
      });
    }
    state.SetIterationTime(samples.back());
  }

  std::sort(samples.begin(), samples.end());
  const double median = samples[samples.size() / 2];
  state.counters["ms"] = 1e3 * median;
  state.counters["noise"] = (samples[3 * samples.size() / 4] - samples[samples.size() / 4]) / median;
  if (measure == Measure::Host)
  {
    // The pool has kept every buffer, so this is at least the peak.
    state.counters["device_mb"] = 1e-6 * static_cast<double>(TheQueue().GetCounters().pooledBytes);
  }
  state.counters["runs"] = static_cast<double>(samples.size());
  state.counters["bytes_per_second"] = static_cast<double>(subject.GetBytesMoved()) / median;
}

class Collector : public benchmark::BenchmarkReporter
{
public:
  explicit Collector(Report & report)
    : m_Report(report)
  {}

  bool
  ReportContext(const Context &) override
  {
    return true;
  }

  void
  ReportRuns(const std::vector<Run> & runs) override
  {
    for (const Run & run : runs)
    {
      const std::string & name = run.run_name.function_name;
      const std::size_t   slash = name.rfind('/');
      Report &            result = m_Report["cases"][name.substr(0, slash)][name.substr(slash + 1)];
      for (const auto & [counter, value] : run.counters)
      {
        result[counter] = value.value;
      }
      result["copy_rate_share"] =
        result["bytes_per_second"].get<double>() / m_Report["copy_bytes_per_second"].get<double>();
      std::cerr << name << ": " << result["ms"].get<double>() << " ms"
                << (result.contains("device_mb") ? ", " + std::to_string(result["device_mb"].get<int>()) + " MB\n"
                                                 : "\n");
    }
  }

private:
  Report & m_Report;
};
} // namespace

Report
RunPlan(const Plan & plan)
{
  const Device & device = TheQueue().GetDevice();
  std::cerr << "Device: " << device.name << '\n';
  const double copyRate = WithoutMemoryLimit([] {
    CopyLargeImage(3);
    return CopyLargeImage(20);
  });
  Report       report{ { "device", device.name },
                       { "platform", device.platformName },
                       { "driver", device.driverVersion },
                       { "itk_threads", itk::MultiThreaderBase::GetGlobalDefaultNumberOfThreads() },
                       { "cache", plan.cold ? "cold" : "warm" },
                       { "copy_bytes_per_second", copyRate } };

  for (const std::size_t index : plan.cases)
  {
    const Case & benchmarkCase = GetCases()[index];
    for (const Measure measure : benchmarkCase.measures)
    {
      if (std::count(plan.measures.begin(), plan.measures.end(), measure) != 0)
      {
        const std::string name = benchmarkCase.name + "/" + MeasureNames[static_cast<std::size_t>(measure)];
        benchmark::RegisterBenchmark(name, Sample, index, measure, plan.cold)->Iterations(plan.runs)->UseManualTime();
      }
    }
  }
  Collector collector(report);
  benchmark::RunSpecifiedBenchmarks(&collector);
  return report;
}

void
RunFirstCall(std::size_t caseIndex, bool cold)
{
  if (cold)
  {
    SetCacheDirectory("");
    setenv("CUDA_CACHE_DISABLE", "1", 1); // NVIDIA's driver has a cache of its own.
  }
  const std::unique_ptr<Subject> subject = GetCases().at(caseIndex).prepare(Content::Blank);
  const double                   opening = SecondsOf(TheQueue);
  std::cout << opening << ' ' << subject->Time(Measure::First) << '\n';
}
} // namespace itkcl::bench

#include "Measure.h"

#include "Timing.h"
#include "itkMultiThreaderBase.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Settings.h"
#include "itkcl/Transform.h"

#include <benchmark/benchmark.h>
#include <ctime>
#include <unistd.h>

namespace itkcl::bench
{
namespace
{
/** Of untimed runs, which wake the device's clocks. There is at least one. */
constexpr double WarmUpSeconds = 0.003;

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
TimeFirstCall(const Case & timed, bool cold, benchmark::State & state)
{
  // Only numbers go into the command.
  const std::string    command = "/proc/" + std::to_string(getpid()) + "/exe --first-call " +
                                 std::to_string(timed.series) + " --sizes " + NameOf(timed.size) +
                                 (cold ? " --cache cold" : "");
  std::FILE * const    child = popen(command.c_str(), "r"); // NOLINT(bugprone-command-processor)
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

/** Keeps one case's subject at a time. */
Subject &
SubjectOf(const Case & timed)
{
  static std::string current;
  static auto &      subject = *new std::unique_ptr<Subject>; // At exit, its driver may be gone.
  if (!subject || current != timed.name)
  {
    subject.reset();
    subject = WithoutMemoryLimit([&] { return GetSeries()[timed.series].prepare(timed.size); });
    current = timed.name;
  }
  return *subject;
}

/** Of a sorted list. */
double
Quartile(const std::vector<double> & samples, std::size_t which)
{
  return samples[which * samples.size() / 4];
}

/** One benchmark. Each iteration is a sample, and its counters are their median and spread. */
void
Sample(benchmark::State & state, const Plan & plan, const Case & timed, Measure measure)
{
  Subject &  subject = SubjectOf(timed);
  const bool mayRunItk = measure == Measure::Itk || measure == Measure::Auto;
  subject.Describe(measure); // For a filter, this compiles the kernels and fills the pool and the staging ring.
  if (mayRunItk && subject.Describe(Measure::Itk).at("estimate_ms") > 1e3 * plan.itkLimit)
  {
    state.SkipWithMessage("ITK's code would take too long");
    return;
  }
  for (double spent = 0; !mayRunItk && measure != Measure::First && spent < WarmUpSeconds;)
  {
    spent += subject.Time(measure);
  }

  std::vector<double> samples;
  std::clock_t        ticks = 0;
  double              spent = 0;
  for ([[maybe_unused]] const auto iteration : state)
  {
    if (samples.empty() || spent < plan.seconds)
    {
      spent += SecondsOf([&] {
        if (plan.cold && measure == Measure::Resident)
        {
          CopyLargeImage(1);
        }
        ticks -= std::clock();
        samples.push_back(measure == Measure::First ? TimeFirstCall(timed, plan.cold, state) : subject.Time(measure));
        ticks += std::clock();
      });
    }
    state.SetIterationTime(samples.back());
  }

  std::sort(samples.begin(), samples.end());
  const double median = Quartile(samples, 2);
  const auto   runs = static_cast<double>(samples.size());
  for (const auto & [name, value] : subject.Describe(measure))
  {
    state.counters[name] = value;
  }
  state.counters["ms"] = 1e3 * median;
  state.counters["noise"] = (Quartile(samples, 3) - Quartile(samples, 1)) / median;
  state.counters["runs"] = runs;
  state.counters["cpu_ms"] = 1e3 * static_cast<double>(ticks) / CLOCKS_PER_SEC / runs;
  state.counters["bytes_per_second"] = state.counters["bytes"] / median;
}

void
SampleOrFail(benchmark::State & state, const Plan * plan, const Case * timed, Measure measure)
try
{
  Sample(state, *plan, *timed, measure);
}
catch (const itk::ExceptionObject & error)
{
  state.SkipWithError(error.GetDescription());
}
catch (const std::exception & error)
{
  state.SkipWithError(error.what());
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
      if (run.skipped != benchmark::internal::NotSkipped)
      {
        std::cerr << name << ": " << run.skip_message << '\n';
        if (run.skipped == benchmark::internal::SkippedWithError)
        {
          m_Report["failures"][name] = run.skip_message;
        }
        continue;
      }
      const std::size_t  slash = name.rfind('/');
      Report &           result = m_Report["cases"][name.substr(0, slash)][name.substr(slash + 1)];
      std::ostringstream line;
      for (const auto & [counter, value] : run.counters)
      {
        result[counter] = value.value;
        line << ' ' << counter << '=' << value.value;
      }
      result["copy_rate_share"] =
        result["bytes_per_second"].get<double>() / m_Report["copy_bytes_per_second"].get<double>();
      std::cerr << name + ':' + line.str() + '\n';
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
    CopyLargeImage(1);
    return CopyLargeImage(TheQueue().GetDevice().type == DeviceType::CPU ? 2 : 20);
  });
  Report       report{ { "device", device.name },
                       { "platform", device.platformName },
                       { "driver", device.driverVersion },
                       { "itk_threads", itk::MultiThreaderBase::GetGlobalDefaultNumberOfThreads() },
                       { "cache", plan.cold ? "cold" : "warm" },
                       { "copy_bytes_per_second", copyRate },
                       { "cases", Report::object() } };

  for (const Case & timed : plan.cases)
  {
    for (const Measure measure : GetSeries()[timed.series].measures)
    {
      if (std::count(plan.measures.begin(), plan.measures.end(), measure) != 0)
      {
        const std::string name = timed.name + "/" + MeasureNames[static_cast<std::size_t>(measure)];
        benchmark::RegisterBenchmark(name, SampleOrFail, &plan, &timed, measure)
          ->Iterations(plan.runs)
          ->UseManualTime();
      }
    }
  }
  Collector collector(report);
  benchmark::RunSpecifiedBenchmarks(&collector);
  return report;
}

void
RunFirstCall(const Series & series, const Extent & size, bool cold)
{
  if (cold)
  {
    SetCacheDirectory("");
    setenv("CUDA_CACHE_DISABLE", "1", 1); // NVIDIA's driver has a cache of its own.
  }
  KeepWorkloadsOffDevice();
  const std::unique_ptr<Subject> subject = series.prepare(size);
  const double                   opening = SecondsOf(TheQueue);
  std::cout << opening << ' ' << subject->Time(Measure::First) << '\n';
}
} // namespace itkcl::bench

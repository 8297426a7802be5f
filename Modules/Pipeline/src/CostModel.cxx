#include "itkcl/CostModel.h"

#include "itkcl/DiskCache.h"
#include "itkcl/ProcessMutex.h"
#include "itkcl/Settings.h"
#include "itkcl/Transfer.h"

#include <algorithm>
#include <cmath>

namespace itkcl
{
namespace
{
/** Times in seconds, from an H100 on PCIe 5, and from Intel's runtime on two cores. */
struct Speeds
{
  double opening;
  double loadingKernels;
  double compileFactor;
  double latency;           ///< Of a usual filter's launches and waits.
  double operationsPerUnit; ///< In a second, for each compute unit.
};
constexpr Speeds GpuSpeeds{ 0.6, 0.05, 1, 40e-6, 50e9 };
constexpr Speeds CpuSpeeds{ 0.2, 0.1, 3, 300e-6, 3e9 };

constexpr double AffordableShare = 0.1;

/** Of a threaded filter of ITK's, which makes it 14 times as fast on 16 cores. */
constexpr double SerialShare = 0.01;

/** What ITK takes to hand its work to one more thread. */
constexpr double SecondsPerThread = 10e-6;

/** Shorter runs say more about the scheduler than about the filter. */
constexpr double ShortestLesson = 1e-3;

const Speeds &
SpeedsOf(const Device * device)
{
  return device != nullptr && device->type == DeviceType::CPU ? CpuSpeeds : GpuSpeeds;
}

/** The host's copying is the limit. One thread does it for a small image; many are faster, but take time to start. */
double
TransferSeconds(std::uint64_t bytes)
{
  constexpr double latency = 30e-6;
  constexpr double rateAlone = 7.5e9;
  constexpr double threadsLatency = 0.8e-3;
  constexpr double rateOfEachThread = 2.35e9;
  const auto       size = static_cast<double>(bytes);
  const double     rateTogether = rateOfEachThread * static_cast<double>(CopyThreadCount());
  return bytes == 0 ? 0 : latency + std::min(size / rateAlone, threadsLatency + size / rateTogether);
}

/** A note beside the kernels in the disk cache, which tells a later process that it need not compile. */
std::string
NoteKey(const Job & job, const Device & device)
{
  return "has run\n" + device.name + "\n" + device.driverVersion + "\n" + job.itkClass + "\n" +
         std::to_string(std::llround(std::min(job.cost.deviceOperations, 1e18)));
}

bool
HasNote(const Job & job, const Device & device)
{
  return !DiskCache(GetCacheDirectory()).Load(NoteKey(job, device)).empty();
}

/** Moves half of the way, so that one disturbed run does not settle the choice. The padding keeps the fixed costs of
 * a small image from passing for a cost of each pixel. */
void
Learn(double & factor, double measured, double estimated)
{
  if (measured > ShortestLesson)
  {
    factor = std::sqrt(factor * (measured + ShortestLesson) / (estimated + ShortestLesson));
  }
}
} // namespace

double
KernelSecondsPerPixel(const Cost & cost, const Device & device)
{
  return cost.deviceOperations / (SpeedsOf(&device).operationsPerUnit * device.computeUnits);
}

double
EstimateItkSeconds(const Job & job)
{
  const double forContent = 1 + job.flatShare * (job.cost.itkShareWhereFlat - 1);
  const double forThreads = job.cost.itkIsSerial ? 1 : SerialShare + (1 - SerialShare) / job.itkThreads;
  const double start = job.cost.itkIsSerial ? 0 : SecondsPerThread * (job.itkThreads - 1);
  return start + 1e-9 * job.cost.itkNanoseconds * static_cast<double>(job.pixels) * forContent * forThreads;
}

double
EstimateKernelSeconds(const Job & job, const Device & device)
{
  return SpeedsOf(&device).latency + KernelSecondsPerPixel(job.cost, device) * static_cast<double>(job.pixels);
}

double
EstimateDeviceSeconds(const Job & job, const Device * device)
{
  return TransferSeconds(job.bytesToMove) +
         (device == nullptr ? GpuSpeeds.latency : EstimateKernelSeconds(job, *device));
}

double
SampleFlatShare(const HostImage & image)
{
  const std::size_t   bytes = image.PixelBytes();
  const std::uint64_t count = image.region.Count();
  if (image.pixels == nullptr || count < 2)
  {
    return 1;
  }
  const std::uint64_t samples = std::min<std::uint64_t>(count / 64 + 1, 251);
  int                 flat = 0;
  for (std::uint64_t sample = 0; sample < samples; ++sample)
  {
    const char * pixel = static_cast<const char *>(image.pixels) + sample * (count - 1) / samples * bytes;
    flat += std::memcmp(pixel, pixel + bytes, bytes) == 0 ? 1 : 0;
  }
  return flat / static_cast<double>(samples);
}

CostModel::Experience &
CostModel::ExperienceOf(const Job & job)
{
  return m_Experiences[{ job.itkClass, job.cost.deviceOperations }];
}

const char *
CostModel::FindObjection(const Job & job, const Device * device, bool deviceIsOpen)
{
  const std::scoped_lock lock(GetProcessMutex());
  Experience &           experience = this->ExperienceOf(job);
  const Speeds &         speeds = SpeedsOf(device);
  const auto known = device == nullptr ? experience.deviceFactors.end() : experience.deviceFactors.find(device->id);
  const bool isLoaded = known != experience.deviceFactors.end();

  const double itkSeconds = experience.itkFactor * EstimateItkSeconds(job) + TransferSeconds(job.bytesToRestore);
  const double saving = itkSeconds - (isLoaded ? known->second : 1) * EstimateDeviceSeconds(job, device);
  if (!(saving > 0))
  {
    return "faster than the device for this size";
  }
  if (isLoaded)
  {
    return nullptr;
  }
  const double funds = saving + std::max(m_Credit, 0.0) - speeds.loadingKernels - (deviceIsOpen ? 0 : speeds.opening);
  if (funds < 0)
  {
    return deviceIsOpen ? "too little work to repay loading the kernels"
                        : "too little work to repay opening the device";
  }
  if (device == nullptr || funds >= job.cost.compileSeconds * speeds.compileFactor)
  {
    return nullptr;
  }
  const auto [onDisk, isNew] = experience.kernelsOnDisk.try_emplace(device->id);
  if (isNew)
  {
    onDisk->second = HasNote(job, *device);
  }
  return onDisk->second ? nullptr : "too little work to repay compiling the kernels";
}

void
CostModel::RecordItkRun(const Job & job, double seconds)
{
  const std::scoped_lock lock(GetProcessMutex());
  Learn(this->ExperienceOf(job).itkFactor, seconds, EstimateItkSeconds(job));
  m_Credit += AffordableShare * seconds;
}

void
CostModel::RecordDeviceRun(const Job & job, const Device & device, double seconds)
{
  std::unique_lock lock(GetProcessMutex());
  Experience &     experience = this->ExperienceOf(job);
  m_Credit += experience.itkFactor * EstimateItkSeconds(job) - seconds;
  if (const auto [factor, isFirstRun] = experience.deviceFactors.try_emplace(device.id, 1); !isFirstRun)
  {
    Learn(factor->second, seconds, EstimateDeviceSeconds(job, &device));
    return;
  }
  lock.unlock();
  if (!HasNote(job, device))
  {
    DiskCache(GetCacheDirectory()).Store(NoteKey(job, device), { 1 });
  }
}
} // namespace itkcl

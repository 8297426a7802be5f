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
  double latency;
  double operationsPerUnit; ///< In a second, for each compute unit.
};
constexpr Speeds GpuSpeeds{ 0.6, 0.05, 1, 100e-6, 50e9 };
constexpr Speeds CpuSpeeds{ 0.2, 0.1, 3, 300e-6, 3e9 };

constexpr double AffordableShare = 0.1;

/** Shorter runs say more about the scheduler than about the filter. */
constexpr double ShortestLesson = 1e-3;

const Speeds &
SpeedsOf(const Device * device)
{
  return device != nullptr && device->type == DeviceType::CPU ? CpuSpeeds : GpuSpeeds;
}

/** The host's copying is the limit, and it gains about a thread's worth of speed for each 4 MB. */
double
TransferSeconds(std::uint64_t bytes)
{
  const auto mostThreads = static_cast<double>(CopyThreadCount());
  const auto size = static_cast<double>(bytes);
  return size / std::max(6e9, 3e9 * std::min(size / (4 << 20), mostThreads));
}

double
ItkSeconds(const Job & job)
{
  const double share = 1 + job.flatShare * (job.cost.itkShareWhereFlat - 1);
  return 1e-9 * job.cost.itkNanoseconds * share * static_cast<double>(job.pixels) /
         (job.cost.itkIsSerial ? 1 : job.itkThreads);
}

double
DeviceSeconds(const Job & job, const Device * device)
{
  return SpeedsOf(device).latency + TransferSeconds(job.bytesToMove) +
         (device == nullptr ? 0 : KernelSecondsPerPixel(job.cost, *device) * static_cast<double>(job.pixels));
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

/** Moves half of the way, so that one disturbed run does not settle the choice. */
void
Learn(double & factor, double measured, double estimated)
{
  if (measured > ShortestLesson && estimated > 0)
  {
    factor = std::sqrt(factor * measured / estimated);
  }
}
} // namespace

double
KernelSecondsPerPixel(const Cost & cost, const Device & device)
{
  return cost.deviceOperations / (SpeedsOf(&device).operationsPerUnit * device.computeUnits);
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

  const double itkSeconds = experience.itkFactor * ItkSeconds(job) + TransferSeconds(job.bytesToRestore);
  const double saving = itkSeconds - (isLoaded ? known->second : 1) * DeviceSeconds(job, device);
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
  Learn(this->ExperienceOf(job).itkFactor, seconds, ItkSeconds(job));
  m_Credit += AffordableShare * seconds;
}

void
CostModel::RecordDeviceRun(const Job & job, const Device & device, double seconds)
{
  std::unique_lock lock(GetProcessMutex());
  Experience &     experience = this->ExperienceOf(job);
  m_Credit += experience.itkFactor * ItkSeconds(job) - seconds;
  if (const auto [factor, isFirstRun] = experience.deviceFactors.try_emplace(device.id, 1); !isFirstRun)
  {
    Learn(factor->second, seconds, DeviceSeconds(job, &device));
    return;
  }
  lock.unlock();
  if (!HasNote(job, device))
  {
    DiskCache(GetCacheDirectory()).Store(NoteKey(job, device), { 1 });
  }
}
} // namespace itkcl

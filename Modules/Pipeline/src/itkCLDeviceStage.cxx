#include "itkcl/DeviceStage.h"

#include "itkCLFilterImages.h"
#include "itkCLHandover.h"
#include "itkMultiThreaderBase.h"
#include "itkcl/CostModel.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Heartbeat.h"
#include "itkcl/Profiler.h"
#include "itkcl/Report.h"
#include "itkcl/Settings.h"
#include "itkcl/Transfer.h"

#include <chrono>
#include <thread>

namespace itkcl
{
namespace
{
/** How many fallbacks are running on this thread. The filters that ITK's code makes for itself stay off the device. */
thread_local unsigned int fallbackDepth = 0;

/** How often a filter that cannot tell its progress lets its observers abort. */
constexpr std::chrono::milliseconds HeartbeatPeriod{ 100 };

struct FallbackScope
{
  FallbackScope() { ++fallbackDepth; }
  FallbackScope(const FallbackScope &) = delete;
  FallbackScope &
  operator=(const FallbackScope &) = delete;
  ~FallbackScope() { --fallbackDepth; }
};

/** Never destroyed, since a filter may run during exit. */
CostModel &
TheCostModel()
{
  static auto * const model = new CostModel;
  return *model;
}

void
WarnOnceOfNoDevice()
{
  static std::once_flag warned;
  if (itk::Object::GetGlobalWarningDisplay())
  {
    std::call_once(
      warned, [] { itk::OutputWindowDisplayWarningText("itkcl: there is no OpenCL device; ITK's CPU code runs\n"); });
  }
}
} // namespace

/** One run of a stage. */
class DeviceStage::Execution
{
public:
  Execution(DeviceStage & stage, itk::ProcessObject & filter, const char * itkName)
    : m_Stage(stage)
    , m_Filter(filter)
    , m_ItkName(itkName)
    , m_Handover(Handover::Of(filter))
    , m_Request(m_Handover == nullptr ? nullptr : m_Handover->RenewRequest())
  {}

  /** Returns why the device did not do the work, or nothing if it did. */
  std::string
  TryDevice(const std::function<Images()> & prepare)
  {
    if (const char * const veto = this->FindVeto())
    {
      return veto;
    }
    try
    {
      m_FreshOutputs = ListOutputsWithoutPixels(m_Filter);
      m_Images = prepare();
      if (m_Images.ownedContainer != nullptr)
      {
        AdviseHugePages(m_Images.output);
      }
      m_Job = this->DescribeJob();
      if (const char * const objection =
            m_Stage.IsSubstitute() && GetMode() == Mode::Auto ? this->FindObjection() : nullptr)
      {
        m_WasPassedOver = true;
        return objection;
      }
      this->RunOnDevice();
      return {};
    }
    catch (const DeviceError & error)
    {
      if (GetMode() == Mode::Device)
      {
        throw;
      }
      return error.what();
    }
  }

  void
  FallBack(const std::string & reason, const std::function<void()> & runItkCode)
  {
    if (m_Handover != nullptr)
    {
      m_Handover->RestoreHostPixels();
    }
    // ITK's code may count on Allocate(true), which leaves memory that is already there as it is.
    for (itk::DataObject * const output : m_FreshOutputs)
    {
      if (output->GetSourceOutputIndex() != 0 || !m_Stage.ResumesFromOutput())
      {
        output->Initialize();
      }
    }
    const bool          isNested = fallbackDepth > 0;
    const FallbackScope scope;
    runItkCode();
    const double seconds = this->GetSeconds();
    // The outer filter's time includes a nested one's.
    RecordRun(m_ItkName, "ITK CPU (" + reason + ")", isNested ? 0 : seconds);
    if (m_WasPassedOver)
    {
      TheCostModel().RecordItkRun(m_Job, seconds);
    }
  }

private:
  const char *
  FindVeto() const
  {
    // A malformed variable is reported before any work, whichever way that would go.
    GetLog();
    GetMemoryLimit();
    if (GetMode() == Mode::Off)
    {
      return "the mode is off";
    }
    if (m_Stage.IsSubstitute() && !*m_Stage.m_SubstitutionIsEnabled)
    {
      return "substitution is disabled";
    }
    return fallbackDepth > 0 ? "part of a filter that runs ITK's code" : nullptr;
  }

  std::uint64_t
  CountUploadedBytes() const
  {
    const itk::DataObject * const resident = m_Handover == nullptr ? nullptr : m_Handover->GetResidentInput();
    const HostImage &             input = m_Images.input;
    const std::uint64_t           primaryPixels =
      m_Images.inputObject == resident ? 0 : std::min(m_Images.requestedPixels, input.region.Count());
    return primaryPixels * input.PixelBytes() + EstimateInputBytes(m_Filter, { m_Images.inputObject, resident });
  }

  Job
  DescribeJob() const
  {
    static const unsigned int cores = std::max(std::thread::hardware_concurrency(), 1U);
    const Cost                cost = m_Stage.EstimateCost();
    const bool                isStale = m_Handover != nullptr && m_Handover->IsNeverDownloaded(m_Images.input.pixels);
    return { m_Images.itkClass->name(),
             cost,
             cost.itkShareWhereFlat == 1 || isStale ? 0 : SampleFlatShare(m_Images.input),
             m_Images.requestedPixels,
             this->CountUploadedBytes() + (this->SkipsDownload() ? 0 : m_Images.output.Bytes()),
             m_Handover == nullptr ? 0 : m_Handover->GetBytesToRestore(),
             std::min(
               { cores, m_Filter.GetNumberOfWorkUnits(), m_Filter.GetMultiThreader()->GetMaximumNumberOfThreads() }) };
  }

  const char *
  FindObjection() const
  {
    GPUContextManager & manager = *GPUContextManager::GetInstance();
    const bool          isOpen = manager.IsOpen();
    if (const char * const objection = isOpen ? nullptr : TheCostModel().FindObjection(m_Job, nullptr, false))
    {
      return objection;
    }
    const std::vector<Device> devices = manager.GetDevices();
    return devices.empty() ? "there is no OpenCL device"
                           : TheCostModel().FindObjection(m_Job, &devices.front(), isOpen);
  }

  /** Whoever shares the output's memory, by a graft or an import, could read it after its release. The input of an
   * in-place filter shares it too, but is harmless if it never reached the host. */
  bool
  SkipsDownload() const
  {
    return m_Request != nullptr && m_Request->MaySkipDownload() && m_Images.ownedContainer != nullptr &&
           m_Images.ownedContainer->GetReferenceCount() ==
             (m_Handover->IsNeverDownloaded(m_Images.output.pixels) ? 2 : 1);
  }

  void
  RunOnDevice()
  {
    GPUContextManager & manager = *GPUContextManager::GetInstance();
    const unsigned int  queueCount = manager.GetNumberOfCommandQueues();
    if (GetMode() == Mode::Auto && queueCount == 0)
    {
      WarnOnceOfNoDevice();
    }
    Queue &              queue = manager.GetQueue();
    std::vector<Queue *> queues{ &queue };
    while (queues.size() < queueCount)
    {
      queues.push_back(&manager.GetQueue(queues.size()));
    }
    DeviceRun::Options options;
    options.maySkipDownload = this->SkipsDownload();
    options.outputIsUnshared = m_Images.ownedContainer != nullptr && m_Images.ownedContainer->GetReferenceCount() == 1;
    options.secondsPerPixel = KernelSecondsPerPixel(m_Job.cost, queue.GetDevice()) * static_cast<double>(m_Job.pixels) /
                              static_cast<double>(std::max<std::uint64_t>(m_Images.output.region.Count(), 1));
    options.progress = [this](float share) { this->ReportProgress(share); };
    DeviceRun run(queues, m_Images.input, m_Images.output, options);
    if (m_Handover != nullptr)
    {
      m_Handover->OfferTo(run);
    }

    this->ReportProgress(0);
    {
      const Heartbeat heartbeat(HeartbeatPeriod,
                                [this] { this->ReportProgress(std::min(m_Filter.GetProgress(), 0.99F)); });
      m_Stage.GenerateDataOnDevice(run);
    }
    if (m_Request != nullptr && run.GetDeviceOutput().buffer)
    {
      m_Request->Give(queue, m_Images.output, run.GetDeviceOutput(), !options.maySkipDownload);
    }
    const double seconds = this->GetSeconds();
    RecordRun(m_ItkName, "device " + run.GetDeviceNames(), seconds);
    TheCostModel().RecordDeviceRun(m_Job, queue.GetDevice(), seconds);
    this->ReportProgress(1);
  }

  /** A sink's base class reports its progress, piece by piece. */
  void
  ReportProgress(float share) const
  {
    if (m_Images.output.pixels != nullptr)
    {
      m_Filter.UpdateProgress(share);
      if (share < 1 && m_Filter.GetAbortGenerateData())
      {
        throw itk::ProcessAborted(__FILE__, __LINE__);
      }
    }
  }

  double
  GetSeconds() const
  {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - m_Start).count();
  }

  DeviceStage &                         m_Stage;
  itk::ProcessObject &                  m_Filter;
  const char *                          m_ItkName;
  Handover *                            m_Handover; ///< Ours, for the input.
  Handover *                            m_Request;  ///< The consumer's, for the output.
  std::chrono::steady_clock::time_point m_Start{ std::chrono::steady_clock::now() };
  std::vector<itk::DataObject *>        m_FreshOutputs;
  Images                                m_Images;
  Job                                   m_Job{};
  bool                                  m_WasPassedOver{};
};

void
DeviceStage::RequireLayouts(const Layouts & needed) const
{
  const Layouts taken = this->GetLayouts();
  if (needed.components && !taken.components)
  {
    throw Unsupported("the pixel type is not an 8 to 64-bit integer, float or double");
  }
  if (needed.fourDimensions && !taken.fourDimensions)
  {
    throw Unsupported("the image has more than three dimensions");
  }
}

void
DeviceStage::UpdateWithHandover(itk::ProcessObject & filter, const std::function<void()> & update)
try
{
  const Handover handover(filter);
  update();
}
catch (...)
{
  // If an input threw, ITK leaves its consumers marked as updating, and their next Update() would do nothing.
  filter.ResetPipeline();
  throw;
}

void
DeviceStage::Execute(itk::ProcessObject &            filter,
                     const char *                    itkName,
                     const std::function<Images()> & prepare,
                     const std::function<void()> &   runItkCode)
try
{
  const ProfileScope scope(itkName);
  Execution          execution(*this, filter, itkName);
  m_FallbackReason = execution.TryDevice(prepare);
  m_RanOnDevice = m_FallbackReason.empty();
  if (!m_RanOnDevice)
  {
    execution.FallBack(m_FallbackReason, runItkCode);
  }
}
catch (const Error & error)
{
  throw itk::ExceptionObject(__FILE__, __LINE__, std::string("itkcl: ") + itkName + ": " + error.what(), itkName);
}
} // namespace itkcl

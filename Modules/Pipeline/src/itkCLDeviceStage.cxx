#include "itkcl/DeviceStage.h"

#include "itkCLHandover.h"
#include "itkcl/GPUContextManager.h"
#include "itkcl/Settings.h"
#include "itkcl/Transfer.h"

#include <cstdio>

namespace itkcl
{
namespace
{
/** How many fallbacks are running on this thread. The filters that ITK's code makes for itself stay off the device. */
thread_local unsigned int fallbackDepth = 0;

struct FallbackScope
{
  FallbackScope() { ++fallbackDepth; }
  FallbackScope(const FallbackScope &) = delete;
  FallbackScope &
  operator=(const FallbackScope &) = delete;
  ~FallbackScope() { --fallbackDepth; }
};

void
LogRun(const char * itkName, const std::string & where)
{
  if (GetLog() == Log::Runs)
  {
    std::fprintf(stderr, "itkcl: %s: %s\n", itkName, where.c_str());
  }
}

Queue &
OpenSelectedQueue()
{
  GPUContextManager & manager = *GPUContextManager::GetInstance();
  if (manager.GetNumberOfCommandQueues() == 0 && GetMode() == Mode::Auto && itk::Object::GetGlobalWarningDisplay())
  {
    static std::once_flag warned;
    std::call_once(
      warned, itk::OutputWindowDisplayWarningText, "itkcl: there is no OpenCL device; ITK's CPU code runs\n");
  }
  return manager.GetQueue();
}

void
ReportProgress(itk::ProcessObject & filter, float share)
{
  filter.UpdateProgress(share);
  if (filter.GetAbortGenerateData())
  {
    throw itk::ProcessAborted(__FILE__, __LINE__);
  }
}
} // namespace

void
DeviceStage::UpdateWithHandover(itk::ProcessObject & filter, const std::function<void()> & update)
{
  const Handover handover(filter);
  update();
}

void
DeviceStage::Execute(itk::ProcessObject &            filter,
                     const char *                    itkName,
                     const std::function<Images()> & prepare,
                     const std::function<void()> &   runItkCode)
{
  Handover * const handover = Handover::Of(filter);
  m_RanOnDevice = false;
  m_FallbackReason.clear();
  try
  {
    // A malformed variable is reported before any work, whichever way that would go.
    GetLog();
    GetMemoryLimit();
    if (fallbackDepth > 0 || GetMode() == Mode::Off)
    {
      m_FallbackReason = fallbackDepth > 0 ? "part of a filter that runs ITK's code" : "the mode is off";
    }
    else
    {
      try
      {
        const Images images = prepare();
        Queue &      queue = OpenSelectedQueue();
        this->RunOnDevice(filter, queue, images);
        m_RanOnDevice = true;
        LogRun(itkName, "device " + queue.GetDevice().name);
        return;
      }
      catch (const DeviceError & error)
      {
        if (GetMode() == Mode::Device)
        {
          throw;
        }
        m_FallbackReason = error.what();
      }
    }

    LogRun(itkName, "ITK CPU (" + m_FallbackReason + ")");
    if (handover != nullptr)
    {
      handover->RenewRequest();
      handover->RestoreHostPixels();
    }
  }
  catch (const Error & error)
  {
    throw itk::ExceptionObject(__FILE__, __LINE__, std::string("itkcl: ") + itkName + ": " + error.what(), itkName);
  }
  const FallbackScope scope;
  runItkCode();
}

void
DeviceStage::RunOnDevice(itk::ProcessObject & filter, Queue & queue, const Images & images)
{
  Handover * const handover = Handover::Of(filter);
  Handover * const request = handover == nullptr ? nullptr : handover->RenewRequest();

  // Whoever shares the output's memory, by a graft or an import, could read it after its release. The input of an
  // in-place filter shares it too, but is harmless if it never reached the host.
  bool skipsDownload = request != nullptr && request->MaySkipDownload() && images.ownedContainer != nullptr;
  if (skipsDownload)
  {
    skipsDownload =
      images.ownedContainer->GetReferenceCount() == (handover->IsNeverDownloaded(images.output.pixels) ? 2 : 1);
  }
  if (images.ownedContainer != nullptr)
  {
    AdviseHugePages(images.output);
  }

  HostImage destination = images.output;
  destination.pixels = skipsDownload ? nullptr : destination.pixels;
  const bool isSink = images.output.pixels == nullptr;
  DeviceRun  run(queue, images.input, destination, [&filter](float share) { ReportProgress(filter, share); });
  if (handover != nullptr)
  {
    handover->OfferTo(run);
  }

  // A sink's base class reports its progress, piece by piece.
  if (!isSink)
  {
    ReportProgress(filter, 0);
  }
  this->GenerateDataOnDevice(run);
  if (!isSink)
  {
    filter.UpdateProgress(1);
  }
  if (request != nullptr)
  {
    request->Give(queue, images.output, run.GetDeviceOutput(), !skipsDownload);
  }
}
} // namespace itkcl

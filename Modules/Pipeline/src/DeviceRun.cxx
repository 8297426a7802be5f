#include "itkcl/DeviceRun.h"

#include "Sweep.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <map>
#include <utility>

namespace itkcl
{
namespace
{
constexpr std::uint64_t Unlimited = std::numeric_limits<std::uint64_t>::max();

/** Estimates err, and an abort waits for two slabs. */
constexpr double        LongestSlabSeconds = 0.1;
constexpr std::uint64_t SmallestSlab = 4096;

thread_local std::uint64_t largestPiece = Unlimited;

void
RequireNotEmpty(const Region & region)
{
  if (region.Count() == 0)
  {
    throw Unsupported("the region is empty");
  }
}

void
RequireBuffered(const HostImage & image, const Region & part)
{
  if (image.pixels == nullptr)
  {
    throw Unsupported("an input holds no pixels");
  }
  RequireNotEmpty(part);
  if (!image.region.Contains(part))
  {
    throw Unsupported("an input does not hold the region to compute");
  }
}

/** Where downloads go. An output that replaces an input is gathered apart, and copied once nothing can fail. */
class Destination
{
public:
  Destination(const HostImage & output, bool replacesInput)
    : m_Output(output)
    , m_Image(output)
  {
    if (replacesInput)
    {
      m_Apart.reset(std::malloc(output.Bytes()));
      if (!m_Apart)
      {
        throw Unsupported("the host has no memory to keep the input safe");
      }
      m_Image.pixels = m_Apart.get();
      AdviseHugePages(m_Image);
    }
  }

  const HostImage &
  GetImage() const
  {
    return m_Image;
  }

  void
  Commit() const
  {
    if (m_Apart)
    {
      CopyOnHost(m_Image, m_Output);
    }
  }

private:
  HostImage                               m_Output;
  HostImage                               m_Image;
  std::unique_ptr<void, void (*)(void *)> m_Apart{ nullptr, std::free };
};
} // namespace

Source
Source::Around(const HostImage & image, const Extent & reach)
{
  return { image, [image, reach](const Region & part) {
            RequireBuffered(image, part);
            return part.Padded(reach);
          } };
}

Source
Source::AllOf(const HostImage & image)
{
  return { image, [whole = image.region](const Region &) { return whole; } };
}

struct DeviceRun::State
{
  std::vector<Queue *> queues;
  HostImage            input;
  HostImage            output;
  Options              options;

  Residents                      residents{};
  std::vector<HostImage>         readImages{};
  Queue *                        operationQueue{};
  bool                           keepsToFirstQueue{};
  std::size_t                    usedQueueCount{ 1 };
  std::map<const Queue *, Fence> lastReports{};
  float                          reportedShare{};
  DeviceImage                    deviceOutput{};

  /** The device stays one step ahead of the report: never idle, and never far from stopping. */
  void
  ReportProgress(Queue & queue, float share)
  {
    if (options.progress)
    {
      std::exchange(lastReports[&queue], queue.Mark()).Wait();
      reportedShare = std::max(reportedShare, share);
      options.progress(reportedShare);
    }
  }

  bool
  OutputReplacesInput() const
  {
    return output.pixels != nullptr && std::any_of(readImages.begin(), readImages.end(), [&](const HostImage & image) {
             return SharesMemory(image, output) && !residents.IsOnlyCopy(image);
           });
  }

  DeviceImage
  RunSweep(Sweep::Plan plan, const SourcesOperation & operation)
  {
    plan.largestPiece = largestPiece;
    Sweep             sweep(std::move(plan), residents);
    const DeviceImage whole = sweep.Run([&](Queue & queue, const auto &... arguments) {
      // An operation that throws leaves this set, to a queue that is as good as any for what may follow.
      operationQueue = &queue;
      operation(arguments...);
      operationQueue = nullptr;
    });
    usedQueueCount = std::max(usedQueueCount, sweep.GetUsedQueueCount());
    return whole;
  }
};

DeviceRun::DeviceRun(std::vector<Queue *> queues, const HostImage & input, const HostImage & output, Options options)
  : m_State(new State{ std::move(queues), input, output, std::move(options) })
{
  m_State->readImages.push_back(input);
}

DeviceRun::~DeviceRun() = default;

Queue &
DeviceRun::GetQueue()
{
  if (m_State->operationQueue != nullptr)
  {
    return *m_State->operationQueue;
  }
  m_State->keepsToFirstQueue = true;
  return *m_State->queues[0];
}

const Queue &
DeviceRun::GetFirstQueue() const
{
  return *m_State->queues[0];
}

const HostImage &
DeviceRun::GetInput() const
{
  return m_State->input;
}

const Region &
DeviceRun::GetOutputRegion() const
{
  return m_State->output.region;
}

void
DeviceRun::AddResident(const HostImage & image, const DeviceImage & copy, bool isOnlyCopy)
{
  m_State->residents.Add(image, copy, isOnlyCopy ? Residents::Origin::OnlyCopy : Residents::Origin::HandedOver);
}

DeviceImage
DeviceRun::Fetch(const HostImage & image, const Region & part)
{
  RequireBuffered(image, part);
  if (m_State->operationQueue != nullptr)
  {
    throw Error("an operation on slabs or pieces cannot fetch an input");
  }
  Queue & queue = this->GetQueue();
  m_State->readImages.push_back(image);
  if (const DeviceImage * resident = m_State->residents.Find(image, part))
  {
    return Crop(queue, *resident, part);
  }
  DeviceImage copy = Upload(queue, image, part).Await(part);
  m_State->residents.Add(image, copy, Residents::Origin::Uploaded);
  return copy;
}

void
DeviceRun::ForEachPiece(const std::vector<HostImage> & images, const Region & part, const PieceOperation & operation)
{
  Sweep::Plan plan{ { m_State->queues[0] }, {}, part };
  plan.largestSlab = Unlimited;
  for (const HostImage & image : images)
  {
    if (!IsAbsent(image))
    {
      RequireBuffered(image, part);
    }
    plan.sources.push_back(Source::Around(image));
    m_State->readImages.push_back(image);
  }
  m_State->RunSweep(plan, [&](const std::vector<DeviceImage> & pieces, const DeviceImage &, const Region & piece) {
    operation(pieces);
    for (std::size_t i = 0; piece == part && i < images.size(); ++i)
    {
      if (m_State->residents.Find(images[i], part) == nullptr)
      {
        m_State->residents.Add(images[i], pieces[i], Residents::Origin::Uploaded);
      }
    }
  });
}

void
DeviceRun::GenerateOutputFrom(const std::vector<Source> & sources, const SourcesOperation & operation)
{
  State &        state = *m_State;
  const Region & region = state.output.region;
  RequireNotEmpty(region);

  // What is on the first device, or is to stay there, is computed there.
  bool sharesWork = state.queues.size() > 1 && !state.keepsToFirstQueue && !state.options.maySkipDownload &&
                    state.output.pixels != nullptr;
  for (const Source & source : sources)
  {
    if (!IsAbsent(source.image))
    {
      RequireBuffered(source.image, source.image.region);
      sharesWork = sharesWork &&
                   state.residents.Find(source.image, source.footprint(region).Cropped(source.image.region)) == nullptr;
      state.readImages.push_back(source.image);
    }
  }

  const Destination destination(state.output, state.OutputReplacesInput());
  Sweep::Plan       plan{
    sharesWork ? state.queues : std::vector{ state.queues[0] }, sources, region, destination.GetImage()
  };
  plan.maySkipDownload = state.options.maySkipDownload;
  plan.largestSlab = state.options.secondsPerPixel * static_cast<double>(region.Count()) > LongestSlabSeconds
                       ? std::max<std::uint64_t>(LongestSlabSeconds / state.options.secondsPerPixel, SmallestSlab)
                       : Unlimited;
  plan.reportProgress = [&](Queue & queue, float share) { state.ReportProgress(queue, share); };
  state.deviceOutput = state.RunSweep(plan, operation);
  if (!state.options.maySkipDownload || !state.deviceOutput.buffer)
  {
    destination.Commit();
  }
}

void
DeviceRun::GenerateOutput(const Extent & reach, const SlabOperation & operation)
{
  this->GenerateOutputFrom({ Source::Around(m_State->input, reach) },
                           [&](const std::vector<DeviceImage> & inputs,
                               const DeviceImage &              output,
                               const Region &                   slab) { operation(inputs[0], output, slab); });
}

void
DeviceRun::GenerateWholeOutput(const std::function<void(const DeviceImage &)> & operation)
{
  State & state = *m_State;
  RequireNotEmpty(state.output.region);
  Queue & queue = this->GetQueue();
  state.deviceOutput = AllocateImage(queue, state.output.type, state.output.region, state.output.components);
  if (state.output.pixels == nullptr || state.options.maySkipDownload)
  {
    operation(state.deviceOutput);
    return;
  }

  std::unique_ptr<Destination> destination;
  std::unique_ptr<Download>    download;
  const auto                   prepareDownload = [&] {
    destination = std::make_unique<Destination>(state.output, state.OutputReplacesInput());
    download = std::make_unique<Download>(queue, state.deviceOutput, destination->GetImage());
  };
  // Otherwise the operation may yet fetch an input that lies there.
  if (state.options.outputIsUnshared)
  {
    prepareDownload();
    download->TouchDestination();
  }
  operation(state.deviceOutput);
  if (!download)
  {
    prepareDownload();
  }
  download->Start(state.output.region);
  download->Wait();
  destination->Commit();
}

void
DeviceRun::ReportProgress(float share)
{
  m_State->ReportProgress(this->GetQueue(), share);
}

const DeviceImage &
DeviceRun::GetDeviceOutput() const
{
  return m_State->deviceOutput;
}

std::string
DeviceRun::GetDeviceNames() const
{
  std::string names = m_State->queues[0]->GetDevice().name;
  for (std::size_t i = 1; i < m_State->usedQueueCount; ++i)
  {
    names += " + " + m_State->queues[i]->GetDevice().name;
  }
  return names;
}

DeviceRun::ScopedLargestPiece::ScopedLargestPiece(std::uint64_t pixels)
  : m_Previous(std::exchange(largestPiece, pixels))
{}

DeviceRun::ScopedLargestPiece::~ScopedLargestPiece()
{
  largestPiece = m_Previous;
}
} // namespace itkcl

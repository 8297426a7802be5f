#include "Sweep.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace itkcl
{
namespace
{
/** Large enough to fill a GPU and every copy thread, and small enough that the first and last cost little. */
constexpr std::uint64_t SlabBytes = 16 << 20;

/** A slab's thickness is a multiple of this, which wastes no part of a kernel's tiles. */
constexpr std::uint64_t SlabStep = 16;

/** The memory that a sweep plans with, in multiples of a piece's images. Two pieces' inputs and outputs are there while
 * they overlap, and the rest is for the operation's own needs. */
constexpr double WholeCopies = 1.125;
constexpr double OverlappedCopies = 2.75;
constexpr double SerialCopies = 1.5;

/** How much longer pieces take if they do not overlap. */
constexpr double SerialSlowdown = 1.5;

constexpr std::uint64_t SmallestPiece = 256;

/** How many times over the pieces may upload their inputs. */
constexpr double MostRepeats = 32;

/** Empty for an absent source. */
Region
ComputeFootprint(const Source & source, const Region & part)
{
  if (IsAbsent(source.image))
  {
    return {};
  }
  const Region footprint = source.footprint(part).Cropped(source.image.region);
  return footprint.Count() != 0 ? footprint : Region{ source.image.region.index, { 1, 1, 1 } };
}

/** The box of at most `mostPixels` that follows the first `done` pixels of `region` in memory: whole slices if it can
 * be, else whole rows of a slice, else part of a row. */
Region
NextBox(const Region & region, std::uint64_t done, std::uint64_t mostPixels)
{
  Region        box{ region.index, { 1, 1, 1 } };
  std::uint64_t layerPixels = 1;
  bool          grows = true;
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    const auto          length = static_cast<std::uint64_t>(region.size[axis]);
    const std::uint64_t first = done / layerPixels % length;
    box.index[axis] += static_cast<std::int64_t>(first);
    if (grows)
    {
      box.size[axis] = static_cast<std::int64_t>(std::min(length - first, mostPixels / layerPixels));
      grows = box.size[axis] == region.size[axis];
    }
    layerPixels *= length;
  }
  return box;
}

/** A typical piece: of the shape of the first, but with neighbours on all sides. */
Region
MiddleBox(const Region & region, std::uint64_t mostPixels)
{
  Region box = NextBox(region, 0, mostPixels);
  for (unsigned int axis = 0; axis < AxisCount; ++axis)
  {
    box.index[axis] += (region.size[axis] - box.size[axis]) / 2;
  }
  return box;
}
} // namespace

/** A part of an input that is on a device, or on its way there. */
class Sweep::Feed
{
public:
  Feed(Queue & queue, const HostImage & image, const Region & part, const DeviceImage * resident)
    : m_Queue(queue)
    , m_Image(image)
    , m_Part(part)
  {
    if (resident != nullptr)
    {
      m_Resident = Crop(queue, *resident, part);
    }
    else
    {
      m_Upload.emplace(queue, image, part);
    }
  }

  bool
  Is(const Queue & queue, const HostImage & image, const Region & part) const
  {
    return &queue == &m_Queue && IsSameImage(image, m_Image) && part == m_Part;
  }

  bool
  IsUpload() const
  {
    return m_Upload.has_value();
  }

  const DeviceImage &
  Await(const Region & needed)
  {
    return m_Upload ? m_Upload->Await(needed) : m_Resident;
  }

private:
  const Queue &         m_Queue;
  HostImage             m_Image;
  Region                m_Part;
  DeviceImage           m_Resident;
  std::optional<Upload> m_Upload;
};

struct Sweep::Piece
{
  Queue &                            queue;
  Region                             region;
  std::vector<std::shared_ptr<Feed>> feeds{}; ///< Null for an absent source.
  DeviceImage                        output{};
  std::unique_ptr<Download>          download{};
};

Sweep::Sweep(Plan plan, Residents & residents)
  : m_Plan(std::move(plan))
  , m_Residents(residents)
  , m_PiecePixels(m_Plan.region.Count())
{
  for (const Source & source : m_Plan.sources)
  {
    m_WholeFootprints.push_back(ComputeFootprint(source, m_Plan.region));
  }
  if (m_Plan.output && m_Plan.output->pixels == nullptr)
  {
    return;
  }
  m_PiecePixels = std::min(m_PiecePixels, m_Plan.largestPiece);
  if (m_Plan.queues.size() > 1)
  {
    m_PiecePixels = std::min(m_PiecePixels, this->SlabPixelsIn(m_Plan.region));
  }
  if (m_PiecePixels == m_Plan.region.Count() && this->Fits(m_Plan.region, WholeCopies))
  {
    return;
  }
  // If no pieces will do, the first allocation names the limit, unless the guess of the operation's needs was too high.
  this->PlanPieces();
}

Sweep::~Sweep() = default;

DeviceImage
Sweep::Run(const Operation & operation)
{
  const std::uint64_t    total = m_Plan.region.Count();
  std::unique_ptr<Piece> next;
  DeviceImage            whole;
  for (std::uint64_t done = 0; done < total;)
  {
    try
    {
      std::unique_ptr<Piece> piece = next ? std::move(next) : this->StartPiece(done, m_PieceCount);
      const std::uint64_t    end = done + piece->region.Count();
      if (m_OverlapsPieces && end < total)
      {
        next = this->StartPiece(end, m_PieceCount + 1);
      }
      this->Compute(*piece, operation);
      whole = piece->region == m_Plan.region ? piece->output : DeviceImage();
      // The queue's order keeps the next upload into these buffers behind the kernels that read them.
      piece->feeds.clear();
      m_Downloading.push_back(std::move(piece));
      ++m_PieceCount;
      done = end;
    }
    catch (const OutOfMemory &)
    {
      next.reset();
      if (!this->MakeRoom())
      {
        throw;
      }
    }
    this->AwaitDownloadsDownTo(m_OverlapsPieces && done < total ? m_Plan.queues.size() : 0);
  }
  return whole;
}

std::size_t
Sweep::GetUsedQueueCount() const
{
  return std::min(m_PieceCount, m_Plan.queues.size());
}

Region
Sweep::FootprintOf(std::size_t source, const Region & part) const
{
  return part == m_Plan.region ? m_WholeFootprints[source] : ComputeFootprint(m_Plan.sources[source], part);
}

Sweep::Demand
Sweep::DemandOf(const Region & piece) const
{
  const std::uint64_t outputBytes = m_Plan.output ? piece.Count() * m_Plan.output->PixelBytes() : 0;
  Demand              demand{ outputBytes, 0, outputBytes };
  for (std::size_t i = 0; i < m_Plan.sources.size(); ++i)
  {
    const HostImage &   image = m_Plan.sources[i].image;
    const Region        footprint = this->FootprintOf(i, piece);
    const DeviceImage * resident = m_Residents.Find(image, footprint);
    const std::uint64_t bytes =
      resident != nullptr && resident->region == footprint ? 0 : footprint.Count() * image.PixelBytes();
    (footprint == m_WholeFootprints[i] ? demand.sharedBytes : demand.ownBytes) += bytes;
    demand.largestBytes = std::max(demand.largestBytes, bytes);
  }
  return demand;
}

bool
Sweep::Fits(const Region & piece, double copies) const
{
  const Demand demand = this->DemandOf(piece);
  const double shared = static_cast<double>(demand.sharedBytes) * (piece == m_Plan.region ? copies : 1);
  const double bytes = shared + static_cast<double>(demand.ownBytes) * copies;
  return std::all_of(m_Plan.queues.begin(), m_Plan.queues.end(), [&](const Queue * queue) {
    return bytes <= static_cast<double>(queue->GetRoom()) && demand.largestBytes <= queue->GetDevice().largestBuffer;
  });
}

std::uint64_t
Sweep::FindLargestPiece(double copies) const
{
  for (std::uint64_t pixels = std::min(m_PiecePixels, m_Plan.region.Count() / 2 + 1);; pixels -= pixels / 8)
  {
    const Region piece = MiddleBox(m_Plan.region, pixels);
    if (this->Fits(piece, copies))
    {
      return piece.Count();
    }
    if (pixels <= SmallestPiece)
    {
      return 0;
    }
  }
}

double
Sweep::CountRepeats(std::uint64_t piecePixels) const
{
  if (piecePixels == 0)
  {
    return std::numeric_limits<double>::infinity();
  }
  std::uint64_t allBytes = m_Plan.output ? m_Plan.output->Bytes() : 0;
  for (std::size_t i = 0; i < m_Plan.sources.size(); ++i)
  {
    allBytes += m_WholeFootprints[i].Count() * m_Plan.sources[i].image.PixelBytes();
  }
  const Region piece = MiddleBox(m_Plan.region, piecePixels);
  const double pieceCount = static_cast<double>(m_Plan.region.Count()) / static_cast<double>(piece.Count());
  return pieceCount * static_cast<double>(this->DemandOf(piece).ownBytes) / static_cast<double>(allBytes);
}

bool
Sweep::PlanPieces()
{
  const std::uint64_t overlapped = this->FindLargestPiece(OverlappedCopies);
  const std::uint64_t serial = this->FindLargestPiece(SerialCopies);
  if (this->CountRepeats(serial) > MostRepeats)
  {
    return false;
  }
  m_OverlapsPieces = this->CountRepeats(overlapped) <= SerialSlowdown * this->CountRepeats(serial);
  m_PiecePixels = m_OverlapsPieces ? overlapped : serial;
  return true;
}

bool
Sweep::MakeRoom()
{
  const std::uint64_t pixels = MiddleBox(m_Plan.region, m_PiecePixels).Count();
  if (pixels == m_Plan.region.Count())
  {
    const bool canBeCut = pixels >= 2 * SmallestPiece && (!m_Plan.output || m_Plan.output->pixels != nullptr);
    return canBeCut && (this->PlanPieces() || (m_Residents.DropUploaded() && this->PlanPieces()));
  }
  if (m_Residents.DropUploaded())
  {
    return true;
  }
  if (pixels >= 2 * SmallestPiece &&
      this->CountRepeats(pixels / 2) <= (m_OverlapsPieces ? SerialSlowdown : MostRepeats))
  {
    m_PiecePixels = pixels / 2;
    return true;
  }
  return std::exchange(m_OverlapsPieces, false);
}

std::uint64_t
Sweep::SlabPixelsIn(const Region & region) const
{
  std::uint64_t pixelBytes = m_Plan.output ? m_Plan.output->PixelBytes() : 1;
  for (const Source & source : m_Plan.sources)
  {
    pixelBytes = std::max(pixelBytes, source.image.PixelBytes());
  }
  const unsigned int  axis = region.size[2] > 1 ? 2 : (region.size[1] > 1 ? 1 : 0);
  const std::uint64_t layerPixels = region.Count() / region.size[axis];
  const std::uint64_t thickness = RoundUp(DivideRoundingUp(SlabBytes, layerPixels * pixelBytes), SlabStep);
  return std::min(thickness * layerPixels, m_Plan.largestSlab);
}

std::unique_ptr<Sweep::Piece>
Sweep::StartPiece(std::uint64_t done, std::size_t number)
{
  Queue &      queue = *m_Plan.queues[number % m_Plan.queues.size()];
  const Region region = NextBox(m_Plan.region, done, m_PiecePixels);
  auto         piece = std::make_unique<Piece>(Piece{ queue, region });
  for (std::size_t i = 0; i < m_Plan.sources.size(); ++i)
  {
    const HostImage &             image = m_Plan.sources[i].image;
    const Region                  footprint = this->FootprintOf(i, region);
    const std::shared_ptr<Feed> & feed =
      piece->feeds.emplace_back(IsAbsent(image) ? nullptr : this->StartFeed(queue, image, footprint));
    if (feed && feed.use_count() == 1 && region != m_Plan.region && footprint == m_WholeFootprints[i])
    {
      m_SharedFeeds.push_back(feed);
    }
  }
  return piece;
}

std::shared_ptr<Sweep::Feed>
Sweep::StartFeed(Queue & queue, const HostImage & image, const Region & part)
{
  m_Feeds.erase(std::remove_if(m_Feeds.begin(), m_Feeds.end(), std::mem_fn(&std::weak_ptr<Feed>::expired)),
                m_Feeds.end());
  for (const std::weak_ptr<Feed> & known : m_Feeds)
  {
    if (std::shared_ptr<Feed> feed = known.lock(); feed->Is(queue, image, part))
    {
      return feed;
    }
  }
  auto feed =
    std::make_shared<Feed>(queue, image, part, &queue == m_Plan.queues[0] ? m_Residents.Find(image, part) : nullptr);
  m_Feeds.push_back(feed);
  return feed;
}

void
Sweep::StartOutput(Piece & piece) const
{
  if (m_Plan.output)
  {
    HostImage destination = *m_Plan.output;
    piece.output = AllocateImage(piece.queue, destination.type, piece.region, destination.components);
    if (destination.pixels != nullptr && !(m_Plan.maySkipDownload && piece.region == m_Plan.region))
    {
      destination.pixels =
        static_cast<char *>(destination.pixels) + m_Plan.region.BeginOf(piece.region) * destination.PixelBytes();
      destination.region = piece.region;
      piece.download = std::make_unique<Download>(piece.queue, piece.output, destination);
    }
  }
}

void
Sweep::Compute(Piece & piece, const Operation & operation)
{
  this->StartOutput(piece);
  const auto          isUpload = [](const std::shared_ptr<Feed> & feed) { return feed && feed->IsUpload(); };
  const bool          transfers = piece.download || std::any_of(piece.feeds.begin(), piece.feeds.end(), isUpload);
  const std::uint64_t slabPixels = m_Plan.output && transfers ? this->SlabPixelsIn(piece.region) : m_Plan.largestSlab;

  std::vector<DeviceImage> inputs(piece.feeds.size());
  for (std::uint64_t done = 0; done < piece.region.Count();)
  {
    const Region slab = NextBox(piece.region, done, slabPixels);
    for (std::size_t i = 0; i < inputs.size(); ++i)
    {
      inputs[i] = piece.feeds[i] ? piece.feeds[i]->Await(this->FootprintOf(i, slab)) : DeviceImage();
    }
    operation(piece.queue, inputs, piece.output, slab);
    if (piece.download)
    {
      piece.download->Start(slab);
    }
    if (m_Plan.reportProgress && slab != m_Plan.region)
    {
      m_Plan.reportProgress(
        piece.queue, static_cast<float>(m_Plan.region.BeginOf(slab)) / static_cast<float>(m_Plan.region.Count()));
    }
    done += slab.Count();
  }
}

void
Sweep::AwaitDownloadsDownTo(std::size_t pieceCount)
{
  for (; m_Downloading.size() > pieceCount; m_Downloading.pop_front())
  {
    if (m_Downloading.front()->download)
    {
      m_Downloading.front()->download->Wait();
    }
  }
}
} // namespace itkcl

#ifndef itkcl_Sweep_h
#define itkcl_Sweep_h

#include "Residents.h"
#include "itkcl/DeviceRun.h"
#include "itkcl/Transfer.h"

#include <deque>
#include <optional>

namespace itkcl
{
/** Applies an operation to a region, piece by piece, each as large as memory allows.
 *
 * While one piece is computed, the next is uploaded and the last downloaded. What an operation needs for itself is not
 * known beforehand, so after OutOfMemory the sweep goes on in smaller pieces, or without that overlap.
 */
class Sweep
{
public:
  /** Gets the queue of the images, and then the arguments of a DeviceRun::SourcesOperation. */
  using Operation = std::function<void(Queue &, const std::vector<DeviceImage> &, const DeviceImage &, const Region &)>;

  struct Plan
  {
    std::vector<Queue *> queues;
    std::vector<Source>  sources;
    Region               region;

    /** Absent for a reduction, which gets each piece as one slab. With null pixels, it must be one piece. */
    std::optional<HostImage> output{};
    bool                     maySkipDownload{};
    std::uint64_t            largestPiece{};
    std::uint64_t            largestSlab{};

    /** Is told of a queue that has been given another slab, and of the share that was queued before that. */
    std::function<void(Queue &, float)> reportProgress{};
  };

  Sweep(Plan plan, Residents & residents);
  Sweep(const Sweep &) = delete;
  Sweep &
  operator=(const Sweep &) = delete;
  ~Sweep();

  /** Returns the output if it was one piece. */
  DeviceImage
  Run(const Operation & operation);

  std::size_t
  GetUsedQueueCount() const;

private:
  class Feed;
  struct Piece;

  /** What a piece's images take. An input that is the same for every piece is there once. */
  struct Demand
  {
    std::uint64_t ownBytes;
    std::uint64_t sharedBytes;
    std::uint64_t largestBytes;
  };

  /** What `part` reads of the source with this number. Empty for an absent one. */
  Region
  FootprintOf(std::size_t source, const Region & part) const;

  Demand
  DemandOf(const Region & piece) const;

  /** Whether `copies` of the piece's own images fit each device. */
  bool
  Fits(const Region & piece, double copies) const;

  /** The most pixels, up to the present size, of which `copies` fit. Zero if there is no such piece. */
  std::uint64_t
  FindLargestPiece(double copies) const;

  /** How many times over such pieces move the images, because of their borders. */
  double
  CountRepeats(std::uint64_t piecePixels) const;

  /** Chooses their size and whether they overlap. Returns false if the region cannot usefully be cut. */
  bool
  PlanPieces();

  /** Returns false if nothing is left to give up. */
  bool
  MakeRoom();

  std::uint64_t
  SlabPixelsIn(const Region & region) const;

  std::unique_ptr<Piece>
  StartPiece(std::uint64_t done, std::size_t number);

  std::shared_ptr<Feed>
  StartFeed(Queue & queue, const HostImage & image, const Region & part);

  void
  StartOutput(Piece & piece) const;

  void
  Compute(Piece & piece, const Operation & operation);

  void
  AwaitDownloadsDownTo(std::size_t pieceCount);

  Plan                               m_Plan;
  Residents &                        m_Residents;
  std::vector<Region>                m_WholeFootprints; ///< Kept, since a footprint can be costly to find.
  std::uint64_t                      m_PiecePixels;
  bool                               m_OverlapsPieces{ true };
  std::size_t                        m_PieceCount{};
  std::vector<std::weak_ptr<Feed>>   m_Feeds;
  std::vector<std::shared_ptr<Feed>> m_SharedFeeds; ///< Those that every piece needs.
  std::deque<std::unique_ptr<Piece>> m_Downloading;
};
} // namespace itkcl

#endif

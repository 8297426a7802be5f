#ifndef itkcl_DeviceRun_h
#define itkcl_DeviceRun_h

#include "itkcl/Queue.h"

#include <functional>

namespace itkcl
{
/** An input of an operation, and what each part of the output reads of it. */
struct Source
{
  /** A pixel depends on those within `reach` of the same index. The image must hold the output's region. */
  static Source
  Around(const HostImage & image, const Extent & reach = {});

  /** Any pixel can depend on all of the image. */
  static Source
  AllOf(const HostImage & image);

  /** A default one stands for an optional input that is absent, and gives the operation a default DeviceImage. */
  HostImage image;

  /** A box around all that a part reads. The run crops it to the image, and keeps one pixel if nothing is left. */
  std::function<Region(const Region & part)> footprint;
};

/** One run of a filter on the selected devices. It moves the images, so that an adapter need only name its operation.
 *
 * What does not fit a device's memory is cut into pieces, each of which is uploaded, computed and downloaded on its
 * own. Pieces are also how several devices share the work. A piece is computed in slabs, so that transfers overlap
 * kernels.
 */
class DeviceRun
{
public:
  /** Computes `slab` of `output`, which is the whole output or a piece of it, and in which the slab is contiguous. Each
   * input is the footprint of `output`, but only that of the slab has arrived. After OutOfMemory it is called again. */
  using SourcesOperation =
    std::function<void(const std::vector<DeviceImage> & inputs, const DeviceImage & output, const Region & slab)>;

  /** The same for a single input. */
  using SlabOperation = std::function<void(const DeviceImage & input, const DeviceImage & output, const Region & slab)>;

  /** Gets the same piece of each image. After OutOfMemory it gets smaller ones, so it keeps its result last. */
  using PieceOperation = std::function<void(const std::vector<DeviceImage> & pieces)>;

  /** What the bridge knows of a run beyond its images. */
  struct Options
  {
    /** Is told what share of the output is done, and may throw to stop the run. */
    std::function<void(float)> progress;

    /** An output that is made in one piece then stays on the device. */
    bool maySkipDownload;

    /** Whether no input can share the output's memory. */
    bool outputIsUnshared;

    /** What the kernels take, roughly. It keeps each slab short enough for an abort, and for a driver's watchdog. */
    double secondsPerPixel;
  };

  /** If the output's pixels are null, it stays on the first device, in one piece. */
  DeviceRun(std::vector<Queue *> queues, const HostImage & input, const HostImage & output, Options options = {});
  DeviceRun(const DeviceRun &) = delete;
  DeviceRun &
  operator=(const DeviceRun &) = delete;
  ~DeviceRun();

  /** Inside an operation, the queue of its images. Elsewhere the first, and asking keeps the run on that device, since
   * the caller may make buffers there. So an operation that can be shared makes its tables inside. */
  Queue &
  GetQueue();

  /** For questions about the device. It must not be given buffers that an operation will use. */
  const Queue &
  GetFirstQueue() const;

  /** The primary input. Its pixels may be stale: read them through this class only. */
  const HostImage &
  GetInput() const;

  /** All that the run must compute. Empty for a sink. */
  const Region &
  GetOutputRegion() const;

  /** Declares that `copy` holds the pixels of `image`, which therefore needs no upload. */
  void
  AddResident(const HostImage & image, const DeviceImage & copy, bool isOnlyCopy = false);

  /** Exactly `part` of an input, in one piece, on the first device, where the run then stays. Asking again uploads
   * nothing. The pixels are shared, so they must not be changed. */
  DeviceImage
  Fetch(const HostImage & image, const Region & part);

  /** For reductions: passes `part` of the images to the operation, in the order of memory, and in one piece if that
   * fits. That piece stays on the device for the rest of the run. A default image gives a default piece. */
  void
  ForEachPiece(const std::vector<HostImage> & images, const Region & part, const PieceOperation & operation);

  /** Computes the output slab by slab, from the footprints of `sources`, and downloads it unless it may stay. */
  void
  GenerateOutputFrom(const std::vector<Source> & sources, const SourcesOperation & operation);

  /** With Source::Around() the primary input as the only source. */
  void
  GenerateOutput(const Extent & reach, const SlabOperation & operation);

  /** For an algorithm that makes all of the output at once, from inputs that it has fetched. */
  void
  GenerateWholeOutput(const std::function<void(const DeviceImage & output)> & operation);

  /** For a long operation to call now and then. Waits for the work queued before the last call, and may throw to stop.
   */
  void
  ReportProgress(float share);

  /** The output, if it was made in one piece. Else a default image, and the host has the pixels. */
  const DeviceImage &
  GetDeviceOutput() const;

  /** Of the devices that had work, for the log. */
  std::string
  GetDeviceNames() const;

  /** For tests. While it lives, the runs of this thread cut all that they can into pieces of at most so many pixels. */
  class ScopedLargestPiece
  {
  public:
    explicit ScopedLargestPiece(std::uint64_t pixels);
    ScopedLargestPiece(const ScopedLargestPiece &) = delete;
    ScopedLargestPiece &
    operator=(const ScopedLargestPiece &) = delete;
    ~ScopedLargestPiece();

  private:
    std::uint64_t m_Previous;
  };

private:
  struct State;
  std::unique_ptr<State> m_State;
};
} // namespace itkcl

#endif

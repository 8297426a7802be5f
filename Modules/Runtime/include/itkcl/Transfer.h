#ifndef itkcl_Transfer_h
#define itkcl_Transfer_h

#include "itkcl/Queue.h"

/** \file
 * Copies images between ordinary host memory and a device. Several threads pass chunks through a ring of pinned memory,
 * while the queue's kernels work on other parts of the image. Once a transfer is destroyed, finished or not, nothing
 * touches its host memory.
 */

namespace itkcl
{
/** An image on its way to the device. */
class Upload
{
public:
  /** Starts copying `part` of `source` to a new device image. */
  Upload(Queue & queue, const HostImage & source, const Region & part);
  Upload(const Upload &) = delete;
  Upload &
  operator=(const Upload &) = delete;
  ~Upload();

  /** The image, for work that is queued from now on and reads no pixel that lies after `needed` in memory. */
  const DeviceImage &
  Await(const Region & needed);

private:
  struct State;
  std::unique_ptr<State> m_State;
};

/** An image on its way to the host. */
class Download
{
public:
  /** The two images have the same type and region. */
  Download(Queue & queue, const DeviceImage & source, const HostImage & destination);
  Download(const Download &) = delete;
  Download &
  operator=(const Download &) = delete;
  ~Download();

  /** Starts taking the page faults of fresh memory, for a caller that has long work to do first. Spoils its content. */
  void
  TouchDestination();

  /** Starts copying `slab`, which is contiguous in the image, as the work queued so far leaves it. */
  void
  Start(const Region & slab);

  /** Blocks until every started slab is in host memory. */
  void
  Wait();

private:
  struct State;
  std::unique_ptr<State> m_State;
};

/** An Upload of the whole image. On return, `source` is no longer read. */
DeviceImage
UploadImage(Queue & queue, const HostImage & source);

/** Blocks until the pixels are in host memory. */
void
DownloadImage(Queue & queue, const DeviceImage & source, const HostImage & destination);

/** Between two images of one layout, by several threads. */
void
CopyOnHost(const HostImage & source, const HostImage & destination);

/** How many threads copy. They start with the first transfer, and are shared by the whole process. */
std::size_t
CopyThreadCount();

/** Asks the system to back a large, untouched allocation with huge pages, which fault in ten times faster. */
void
AdviseHugePages(const HostImage & image);
} // namespace itkcl

#endif

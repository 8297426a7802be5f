#ifndef itkcl_DeviceRun_h
#define itkcl_DeviceRun_h

#include "itkcl/Queue.h"

#include <functional>

namespace itkcl
{
/** One run of a filter on a device. It moves the images, so that an adapter need only name its operation. */
class DeviceRun
{
public:
  /** Computes `slab` of `output`. The input is the output's region padded by the reach, as far as the image goes. */
  using SlabOperation = std::function<void(const DeviceImage & input, const DeviceImage & output, const Region & slab)>;

  /** Is told what share of the output is done, and may throw to stop the run. */
  using ProgressCallback = std::function<void(float)>;

  /** If the output's pixels are null, it stays on the device. */
  DeviceRun(Queue & queue, const HostImage & input, const HostImage & output, ProgressCallback progress = {});

  Queue &
  GetQueue() const
  {
    return m_Queue;
  }

  /** The primary input. Its pixels may be stale: read them through Fetch() only. */
  const HostImage &
  GetInput() const
  {
    return m_Input;
  }

  const Region &
  GetOutputRegion() const
  {
    return m_Output.region;
  }

  /** Declares that `copy` holds the pixels of `image`, which therefore needs no upload. */
  void
  AddResident(const HostImage & image, const DeviceImage & copy);

  /** Exactly `part` of an input, on the device. No part of it is uploaded twice by way of asking again. */
  DeviceImage
  Fetch(const HostImage & image, const Region & part);

  /** Computes the output from the primary input, where a pixel depends on those within `reach` of it.
   * Goes slab by slab, so that upload, kernels and download overlap. */
  void
  GenerateOutput(const Extent & reach, const SlabOperation & operation);

  /** What GenerateOutput() made. */
  const DeviceImage &
  GetDeviceOutput() const
  {
    return m_DeviceOutput;
  }

private:
  struct Resident
  {
    HostImage   image;
    DeviceImage copy;
  };

  const DeviceImage *
  FindResident(const HostImage & image, const Region & part) const;

  Queue &               m_Queue;
  HostImage             m_Input;
  HostImage             m_Output;
  ProgressCallback      m_Progress;
  std::vector<Resident> m_Residents;
  DeviceImage           m_DeviceOutput;
};
} // namespace itkcl

#endif

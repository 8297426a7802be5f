#include "itkcl/DeviceRun.h"

#include "itkcl/Transfer.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace itkcl
{
namespace
{
/** Large enough to fill a GPU and every copy thread, and small enough that the first and last cost little. */
constexpr std::int64_t SlabBytes = 16 << 20;

/** A slab's thickness is a multiple of this, which wastes no part of a kernel's tiles. */
constexpr std::int64_t SlabStep = 16;

/** Cuts across the outermost axis that has any length, so that each slab is contiguous. */
std::vector<Region>
CutIntoSlabs(const Region & region, std::size_t pixelBytes)
{
  const unsigned int axis = region.size[2] > 1 ? 2 : (region.size[1] > 1 ? 1 : 0);
  const auto         layerBytes = static_cast<std::int64_t>(region.Count() / region.size[axis] * pixelBytes);
  const std::int64_t thickness = RoundUp(DivideRoundingUp(SlabBytes, layerBytes), SlabStep);

  std::vector<Region> slabs;
  for (std::int64_t first = 0; first < region.size[axis]; first += thickness)
  {
    Region & slab = slabs.emplace_back(region);
    slab.index[axis] += first;
    slab.size[axis] = std::min(thickness, region.size[axis] - first);
  }
  return slabs;
}

void
RequireBuffered(const HostImage & image, const Region & part)
{
  if (part.Count() == 0)
  {
    throw Unsupported("the region is empty");
  }
  if (image.pixels == nullptr || !image.region.Contains(part))
  {
    throw Unsupported("an input does not hold the region to compute");
  }
}

bool
SharesMemory(const HostImage & a, const HostImage & b)
{
  const auto begin = [](const HostImage & image) { return reinterpret_cast<std::uintptr_t>(image.pixels); };
  const auto end = [&](const HostImage & image) {
    return begin(image) + image.region.Count() * TraitsOf(image.type).bytes;
  };
  return begin(a) < end(b) && begin(b) < end(a);
}
} // namespace

DeviceRun::DeviceRun(Queue & queue, const HostImage & input, const HostImage & output, ProgressCallback progress)
  : m_Queue(queue)
  , m_Input(input)
  , m_Output(output)
  , m_Progress(std::move(progress))
{}

void
DeviceRun::AddResident(const HostImage & image, const DeviceImage & copy)
{
  m_Residents.push_back({ image, copy });
}

const DeviceImage *
DeviceRun::FindResident(const HostImage & image, const Region & part) const
{
  const auto found = std::find_if(m_Residents.begin(), m_Residents.end(), [&](const Resident & resident) {
    return resident.image.pixels == image.pixels && resident.image.type == image.type &&
           resident.image.region == image.region && resident.copy.region.Contains(part);
  });
  return found == m_Residents.end() ? nullptr : &found->copy;
}

DeviceImage
DeviceRun::Fetch(const HostImage & image, const Region & part)
{
  RequireBuffered(image, part);
  if (const DeviceImage * resident = this->FindResident(image, part))
  {
    return Crop(m_Queue, *resident, part);
  }
  DeviceImage copy = Upload(m_Queue, image, part).Await(part);
  this->AddResident(image, copy);
  return copy;
}

void
DeviceRun::GenerateOutput(const Extent & reach, const SlabOperation & operation)
{
  const Region & region = m_Output.region;
  RequireBuffered(m_Input, region);
  const Region needed = region.Padded(reach).Cropped(m_Input.region);
  m_DeviceOutput = AllocateImage(m_Queue, m_Output.type, region);

  std::optional<Upload> upload;
  DeviceImage           residentInput;
  if (this->FindResident(m_Input, needed) != nullptr)
  {
    residentInput = this->Fetch(m_Input, needed);
  }
  else
  {
    upload.emplace(m_Queue, m_Input, needed);
  }

  // In place, the host's pixels are overwritten only once nothing but that copy can still fail.
  const bool              inPlace = m_Output.pixels != nullptr && SharesMemory(m_Input, m_Output);
  std::optional<Download> download;
  if (m_Output.pixels != nullptr && !inPlace)
  {
    download.emplace(m_Queue, m_DeviceOutput, m_Output);
  }

  const std::size_t         pixelBytes = std::max(TraitsOf(m_Input.type).bytes, TraitsOf(m_Output.type).bytes);
  const std::vector<Region> slabs = upload || download ? CutIntoSlabs(region, pixelBytes) : std::vector{ region };
  Fence                     previousSlab;
  for (std::size_t done = 0; done < slabs.size(); ++done)
  {
    const Region & slab = slabs[done];
    operation(upload ? upload->Await(slab.Padded(reach)) : residentInput, m_DeviceOutput, slab);
    if (download)
    {
      download->Start(slab);
    }
    // The device stays one slab ahead of the report: never idle, and never far from stopping.
    if (m_Progress && slabs.size() > 1)
    {
      std::exchange(previousSlab, m_Queue.Mark()).Wait();
      m_Progress(static_cast<float>(done) / static_cast<float>(slabs.size()));
    }
  }

  if (download)
  {
    download->Wait();
  }
  if (inPlace)
  {
    m_Queue.Finish();
    try
    {
      DownloadImage(m_Queue, m_DeviceOutput, m_Output);
    }
    catch (const DeviceError & error)
    {
      throw Error(std::string("the device failed while its result was replacing the input: ") + error.what());
    }
  }
}
} // namespace itkcl

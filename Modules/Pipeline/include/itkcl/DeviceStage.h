#ifndef itkcl_DeviceStage_h
#define itkcl_DeviceStage_h

#include "itkProcessObject.h"
#include "itkcl/Cost.h"
#include "itkcl/DeviceRun.h"

namespace itkcl
{
/** The bridge from ITK's pipeline to a device: the part of every device filter that is not a template.
 * It chooses between the device and ITK's code, falls back, logs, and keeps images on the device between filters. */
class DeviceStage
{
public:
  DeviceStage(const DeviceStage &) = delete;
  DeviceStage &
  operator=(const DeviceStage &) = delete;

  /** Whether the device did the work of the last run. */
  bool
  RanOnDevice() const
  {
    return m_RanOnDevice;
  }

  /** Why ITK's code did it instead. */
  const std::string &
  GetFallbackReason() const
  {
    return m_FallbackReason;
  }

  /** Whether the program asked for ITK's class. Such a filter answers to ITK's name, uses the device only where that
   * is expected to be faster, and only while substitution is enabled. */
  bool
  IsSubstitute() const
  {
    return m_SubstitutionIsEnabled != nullptr;
  }

  /** For the factory. `isEnabled` must outlive the filter. */
  void
  MakeSubstitute(const std::atomic<bool> & isEnabled)
  {
    m_SubstitutionIsEnabled = &isEnabled;
  }

  /** What an adapter implements: read the filter's parameters and call its operation. Throw Unsupported, before
   * changing any result, for what the device cannot do. Public so that benchmarks can run it on resident images. */
  virtual void
  GenerateDataOnDevice(DeviceRun & run) = 0;

  /** For the choice that a substitute makes, with the present parameters. An adapter that only programs name can do
   * without. */
  virtual Cost
  EstimateCost() const
  {
    return {};
  }

protected:
  DeviceStage() = default;
  virtual ~DeviceStage() = default;

  /** The images that an adapter takes, beyond scalars in two and three dimensions. For others, ITK's code runs. */
  struct Layouts
  {
    bool components{};     ///< RGB, vector and tensor pixels, and itk::VectorImage.
    bool fourDimensions{}; ///< See RegionOf().
  };

  /** By default, none. */
  virtual Layouts
  GetLayouts() const
  {
    return {};
  }

  /** Throws Unsupported unless GetLayouts() allows them. */
  void
  RequireLayouts(const Layouts & needed) const;

  /** Whether ITK's code would now go on from the pixels of the primary output. A fallback otherwise empties it. */
  virtual bool
  ResumesFromOutput() const
  {
    return false;
  }

  /** What one run reads and writes. */
  struct Images
  {
    const std::type_info *  itkClass{};
    const itk::DataObject * inputObject{}; ///< The primary input.
    HostImage               input;
    std::uint64_t           requestedPixels{}; ///< Of the input.
    HostImage               output{};          ///< Empty for a sink.

    /** The pixel container of the output, if its memory is ITK's own to free. */
    const itk::LightObject * ownedContainer{};
  };

  /** Wraps `update`, the base class's UpdateOutputData, in a request for device copies of the filter's inputs. */
  static void
  UpdateWithHandover(itk::ProcessObject & filter, const std::function<void()> & update);

  /** Does one run. `prepare` allocates the output; `runItkCode` is the base class's way to do the same run. */
  void
  Execute(itk::ProcessObject &            filter,
          const char *                    itkName,
          const std::function<Images()> & prepare,
          const std::function<void()> &   runItkCode);

private:
  class Execution;

  const std::atomic<bool> * m_SubstitutionIsEnabled{};
  bool                      m_RanOnDevice{};
  std::string               m_FallbackReason;
};
} // namespace itkcl

#endif

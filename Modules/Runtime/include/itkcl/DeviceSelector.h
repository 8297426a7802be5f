#ifndef itkcl_DeviceSelector_h
#define itkcl_DeviceSelector_h

#include "itkcl/Device.h"

#include <functional>

namespace itkcl
{
/** Picks devices by a chain of filters, all of which must hold.
 *
 * \code
 * itkcl::DeviceSelector().OfType(itkcl::DeviceType::GPU).OnPlatform("nvidia")
 * \endcode
 */
class DeviceSelector
{
public:
  /** Whether to keep a device. */
  using Predicate = std::function<bool(const Device &)>;

  /** Keeps the devices of this type. */
  DeviceSelector
  OfType(DeviceType type) const;

  /** Keeps the devices with `text` in their name, ignoring case. */
  DeviceSelector
  Named(const std::string & text) const;

  /** Keeps the devices with `text` in their platform's name, ignoring case. */
  DeviceSelector
  OnPlatform(const std::string & text) const;

  /** Keeps the device with this Device::index. */
  DeviceSelector
  AtIndex(std::size_t index) const;

  /** Keeps the devices for which `predicate` holds. */
  DeviceSelector
  Where(Predicate predicate) const;

  /** The devices that pass, best first: GPUs before CPUs, discrete before integrated, a hardware vendor's driver before
   * a generic one such as PoCL, then by memory. */
  std::vector<Device>
  Filter(std::vector<Device> devices) const;

private:
  std::vector<Predicate> m_Predicates;
};

/** The devices that a value of ITKCL_DEVICE names: for each term of the comma list, the best match not yet taken.
 * Empty text picks the best device, if there is one. Throws SettingError if a term matches none. */
std::vector<Device>
ChooseDevices(const std::string & text, const std::vector<Device> & devices);

/** Why ChooseDevices() picks what it does, as a clause: "it is the only device". */
std::string
ExplainChoice(const std::string & text, const std::vector<Device> & devices);

/** The devices on one line, for an error message. */
std::string
DescribeDevices(const std::vector<Device> & devices);
} // namespace itkcl

#endif

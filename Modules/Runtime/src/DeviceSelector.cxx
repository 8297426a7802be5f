#include "itkcl/DeviceSelector.h"

#include "Text.h"
#include "itkcl/Error.h"

#include <array>
#include <sstream>

namespace itkcl
{
namespace
{
bool
Mentions(const std::string & name, const std::string & text)
{
  return LowerCase(name).find(LowerCase(text)) != std::string::npos;
}

/** These run on any vendor's hardware, or simulate some, and are tuned for none. OpenCL has no query that tells. */
bool
HasGenericDriver(const Device & device)
{
  constexpr std::array generic{ "Portable Computing Language", "Clover", "rusticl", "clvk", "OpenCLOn12", "Oclgrind" };
  return std::any_of(
    generic.begin(), generic.end(), [&](const char * name) { return Mentions(device.platformName, name); });
}

struct Preference
{
  std::uint64_t (*rank)(const Device &); ///< Lower is better.
  const char * reason;
};

/** Weightiest first. */
constexpr std::array<Preference, 5> Preferences{ {
  { [](const Device & d) { return static_cast<std::uint64_t>(d.type); },
    "GPUs come before accelerators, and those before CPUs" },
  { [](const Device & d) { return std::uint64_t{ d.sharesHostMemory }; },
    "a device with memory of its own comes first" },
  { [](const Device & d) { return std::uint64_t{ HasGenericDriver(d) }; },
    "a hardware vendor's driver comes before a generic one" },
  { [](const Device & d) { return ~d.globalMemory; }, "it has the most memory of its kind" },
  { [](const Device & d) { return std::uint64_t{ d.index }; }, "it is the first of its kind" },
} };

const Preference &
DecidingPreference(const Device & a, const Device & b)
{
  return *std::find_if(Preferences.begin(), Preferences.end() - 1, [&](auto & p) { return p.rank(a) != p.rank(b); });
}

DeviceSelector
ParseTerm(const std::string & term)
{
  if (const std::string word = LowerCase(term); word == "gpu" || word == "cpu")
  {
    return DeviceSelector().OfType(word == "gpu" ? DeviceType::GPU : DeviceType::CPU);
  }
  // Longer numbers are model names, such as 4090.
  if (term.size() <= 2 && term.find_first_not_of("0123456789") == std::string::npos)
  {
    return DeviceSelector().AtIndex(std::stoul(term));
  }
  return DeviceSelector().Where(
    [term](const Device & device) { return Mentions(device.name, term) || Mentions(device.platformName, term); });
}
} // namespace

DeviceSelector
DeviceSelector::OfType(DeviceType type) const
{
  return this->Where([type](const Device & device) { return device.type == type; });
}

DeviceSelector
DeviceSelector::Named(const std::string & text) const
{
  return this->Where([text](const Device & device) { return Mentions(device.name, text); });
}

DeviceSelector
DeviceSelector::OnPlatform(const std::string & text) const
{
  return this->Where([text](const Device & device) { return Mentions(device.platformName, text); });
}

DeviceSelector
DeviceSelector::AtIndex(std::size_t index) const
{
  return this->Where([index](const Device & device) { return device.index == index; });
}

DeviceSelector
DeviceSelector::Where(Predicate predicate) const
{
  DeviceSelector narrower = *this;
  narrower.m_Predicates.push_back(std::move(predicate));
  return narrower;
}

std::vector<Device>
DeviceSelector::Filter(std::vector<Device> devices) const
{
  for (const Predicate & passes : m_Predicates)
  {
    devices.erase(std::remove_if(devices.begin(), devices.end(), std::not_fn(passes)), devices.end());
  }
  std::sort(devices.begin(), devices.end(), [](const Device & a, const Device & b) {
    const Preference & preference = DecidingPreference(a, b);
    return preference.rank(a) < preference.rank(b);
  });
  return devices;
}

std::vector<Device>
ChooseDevices(const std::string & text, const std::vector<Device> & devices)
{
  std::vector<Device> chosen;
  const auto          isFree = [&chosen](const Device & d) {
    return std::find(chosen.begin(), chosen.end(), d) == chosen.end();
  };

  std::istringstream terms(text);
  for (std::string term; std::getline(terms, term, ',');)
  {
    term = Trimmed(term);
    if (term.empty())
    {
      continue;
    }
    const std::vector<Device> matches = ParseTerm(term).Where(isFree).Filter(devices);
    if (matches.empty())
    {
      throw SettingError("no " + std::string(chosen.empty() ? "" : "further ") + "OpenCL device matches \"" + term +
                         "\"; " + DescribeDevices(devices));
    }
    chosen.push_back(matches.front());
  }
  if (chosen.empty() && !devices.empty())
  {
    chosen.push_back(DeviceSelector().Filter(devices).front());
  }
  return chosen;
}

std::string
ExplainChoice(const std::string & text, const std::vector<Device> & devices)
{
  if (text.find_first_not_of(", \t\r\n") != std::string::npos)
  {
    return "it best matches \"" + text + "\"";
  }
  const std::vector<Device> ranked = DeviceSelector().Filter(devices);
  if (ranked.size() < 2)
  {
    return ranked.empty() ? DescribeDevices(ranked) : "it is the only device";
  }
  return DecidingPreference(ranked[0], ranked[1]).reason;
}

std::string
DescribeDevices(const std::vector<Device> & devices)
{
  std::string list;
  for (const Device & device : devices)
  {
    list += (list.empty() ? "the devices are " : ", ") + std::to_string(device.index) + ": " + device.name + " (" +
            device.platformName + ")";
  }
  return list.empty() ? "there is no OpenCL device" : list;
}
} // namespace itkcl

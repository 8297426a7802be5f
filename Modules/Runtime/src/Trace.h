#ifndef itkcl_Trace_h
#define itkcl_Trace_h

#include <cstdint>
#include <fstream>
#include <map>
#include <string>

namespace itkcl
{
/** A stretch of work. Times are in microseconds. */
struct Span
{
  const char *  category;
  std::string   name;
  std::string   filter;
  std::uint64_t bytes{};
  double        start{};
  double        duration{};
};

/** A file of spans in Chrome's trace format, and their totals. It is written as spans come, so memory stays bounded. */
class Trace
{
public:
  /** Throws SettingError if the file cannot be written. */
  explicit Trace(const std::string & path);

  const std::string &
  GetPath() const
  {
    return m_Path;
  }

  /** Viewers draw a row for each `track` of each `place`. */
  void
  Add(const std::string & place, const std::string & track, const Span & span);

  /** Completes the file, and returns the totals as a table. */
  std::string
  Close();

private:
  struct Total
  {
    std::uint64_t count{};
    std::uint64_t bytes{};
    double        duration{};
  };

  /** The number by which events refer to a place or a track. Its first use writes the event that names it. */
  std::size_t
  NumberOf(const std::string & place, const std::string & track = {});

  std::ostream &
  StartEvent();

  using Pair = std::pair<std::string, std::string>;

  std::string                                  m_Path;
  std::ofstream                                m_File;
  bool                                         m_IsEmpty{ true };
  std::map<Pair, std::size_t>                  m_Numbers;
  std::map<std::string, std::map<Pair, Total>> m_Totals; ///< By filter, then by category and name.
};
} // namespace itkcl

#endif

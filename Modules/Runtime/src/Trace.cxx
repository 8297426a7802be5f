#include "Trace.h"

#include "itkcl/Error.h"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <vector>

namespace itkcl
{
namespace
{
std::string
JsonString(const std::string & text)
{
  std::string quoted = "\"";
  for (const unsigned char c : text)
  {
    if (c < ' ' || c == '"' || c == '\\')
    {
      constexpr const char * digits = "0123456789abcdef";
      quoted += { '\\', 'u', '0', '0', digits[c / 16], digits[c % 16] };
    }
    else
    {
      quoted += static_cast<char>(c);
    }
  }
  return quoted + '"';
}

void
UseThreeDecimals(std::ostream & stream)
{
  stream.imbue(std::locale::classic());
  stream << std::fixed << std::setprecision(3);
}
} // namespace

Trace::Trace(const std::string & path)
  : m_Path(path)
  , m_File(path)
{
  if (!m_File)
  {
    throw SettingError("cannot write the profile \"" + path + "\"");
  }
  UseThreeDecimals(m_File);
  m_File << '[';
}

std::ostream &
Trace::StartEvent()
{
  m_File << (m_IsEmpty ? "\n" : ",\n");
  m_IsEmpty = false;
  return m_File;
}

std::size_t
Trace::NumberOf(const std::string & place, const std::string & track)
{
  const auto [entry, isNew] = m_Numbers.emplace(Pair{ place, track }, m_Numbers.size() + 1);
  if (isNew)
  {
    const std::size_t process = this->NumberOf(place);
    this->StartEvent() << R"({"ph":"M","name":")" << (track.empty() ? "process_name" : "thread_name") << R"(","pid":)"
                       << process << R"(,"tid":)" << entry->second << R"(,"args":{"name":)"
                       << JsonString(track.empty() ? place : track) << "}}";
  }
  return entry->second;
}

void
Trace::Add(const std::string & place, const std::string & track, const Span & span)
{
  const std::size_t process = this->NumberOf(place);
  const std::size_t thread = this->NumberOf(place, track);
  this->StartEvent() << R"({"ph":"X","cat":")" << span.category << R"(","name":)" << JsonString(span.name)
                     << R"(,"pid":)" << process << R"(,"tid":)" << thread << R"(,"ts":)" << span.start << R"(,"dur":)"
                     << span.duration << R"(,"args":{"filter":)" << JsonString(span.filter);
  if (span.bytes != 0)
  {
    m_File << R"(,"bytes":)" << span.bytes;
  }
  m_File << "}}";

  Total & total = m_Totals[span.filter][{ span.category, span.name }];
  ++total.count;
  total.bytes += span.bytes;
  total.duration += span.duration;
}

std::string
Trace::Close()
{
  m_File << "\n]\n";
  m_File.close();

  std::ostringstream table;
  UseThreeDecimals(table);
  table << "itkcl: " << (m_File ? "the profile is in " : "could not write all of the profile to ") << m_Path << '\n'
        << "     count    total ms     mean ms      GB/s  kind      name\n";
  for (const auto & [filter, totals] : m_Totals)
  {
    std::vector<std::pair<Pair, Total>> rows(totals.begin(), totals.end());
    std::sort(rows.begin(), rows.end(), [](auto & a, auto & b) { return a.second.duration > b.second.duration; });
    table << (filter.empty() ? "Outside any filter" : filter) << '\n';
    for (const auto & [label, total] : rows)
    {
      table << std::setw(10) << total.count << std::setw(12) << total.duration / 1e3 << std::setw(12)
            << total.duration / 1e3 / static_cast<double>(total.count) << std::setw(10);
      if (total.bytes != 0 && total.duration > 0)
      {
        table << static_cast<double>(total.bytes) / total.duration / 1e3;
      }
      else
      {
        table << "";
      }
      table << "  " << std::left << std::setw(10) << label.first << std::right << label.second << '\n';
    }
  }
  return table.str();
}
} // namespace itkcl

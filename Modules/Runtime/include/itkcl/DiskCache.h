#ifndef itkcl_DiskCache_h
#define itkcl_DiskCache_h

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace itkcl
{
/** Compiled programs in a folder that several processes may share.
 *
 * It is disposable, so nothing here throws: an entry that cannot be read, is damaged, belongs to another key or could
 * have been written by another user is a miss, and one that cannot be written is dropped.
 */
class DiskCache
{
public:
  /** A program, as its driver gives it. */
  using Binary = std::vector<unsigned char>;

  static constexpr std::uint64_t DefaultCapacity = std::uint64_t{ 256 } << 20;

  /** An empty path makes a cache that holds nothing. */
  explicit DiskCache(std::filesystem::path directory, std::uint64_t capacity = DefaultCapacity);

  /** Empty on a miss. */
  Binary
  Load(const std::string & key) const;

  /** Readers see the whole entry or none. Past the capacity, the entries used longest ago are removed. */
  void
  Store(const std::string & key, const Binary & binary) const;

  /** What the entries take. */
  struct Usage
  {
    std::size_t   entries;
    std::uint64_t bytes;
  };

  /** Reads the folder, so it counts those of other processes too. */
  Usage
  GetUsage() const;

  /** Removes the entries, and no other file. */
  void
  Clear() const;

private:
  std::filesystem::path
  PathOf(const std::string & key) const;

  /** Removes the entries used longest ago, until the rest fit in `bytes`. */
  void
  ShrinkTo(std::uint64_t bytes) const;

  std::filesystem::path m_Directory;
  std::uint64_t         m_Capacity;
};
} // namespace itkcl

#endif

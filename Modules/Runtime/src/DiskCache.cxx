#include "itkcl/DiskCache.h"

#include <algorithm>
#include <cstdio>
#include <fcntl.h>
#include <memory>
#include <sys/stat.h>
#include <tuple>
#include <unistd.h>

namespace itkcl
{
namespace
{
namespace fs = std::filesystem;

/** Eviction removes only files named like this, since the folder may hold a user's own. */
constexpr std::string_view EntryMark = ".itkcl-kernel";

struct FileCloser
{
  void
  operator()(std::FILE * file) const
  {
    std::fclose(file);
  }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

/** An entry is the whole key, then the binary, then this checksum of the binary. */
std::string
ChecksumOf(std::string_view binary)
{
  const std::uint64_t hash = std::hash<std::string_view>{}(binary);
  return { reinterpret_cast<const char *>(&hash), sizeof(hash) };
}

/** Empty unless the file is the user's alone to write. The open file is checked, so it cannot be swapped afterwards. */
std::string
ReadPrivateFile(const fs::path & path, std::uint64_t largest)
{
  const File  file(fdopen(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK), "rb"));
  struct stat status = {};
  if (!file || fstat(fileno(file.get()), &status) != 0 || !S_ISREG(status.st_mode) || status.st_uid != geteuid() ||
      (status.st_mode & (S_IWGRP | S_IWOTH)) != 0 || static_cast<std::uint64_t>(status.st_size) > largest)
  {
    return {};
  }
  std::string content(status.st_size, '\0');
  content.resize(std::fread(content.data(), 1, content.size(), file.get()));
  return content;
}

/** The last use, the size and the path of each entry, latest first. */
std::vector<std::tuple<fs::file_time_type, std::uint64_t, fs::path>>
ListEntries(const fs::path & directory)
{
  std::vector<std::tuple<fs::file_time_type, std::uint64_t, fs::path>> entries;
  std::error_code                                                      error;
  for (fs::directory_iterator file(directory, error); !error && file != fs::directory_iterator(); file.increment(error))
  {
    std::error_code     vanished;
    const std::uint64_t size = file->file_size(vanished);
    if (!vanished && file->path().filename().string().find(EntryMark) != std::string::npos)
    {
      entries.emplace_back(file->last_write_time(vanished), size, file->path());
    }
  }
  std::sort(entries.rbegin(), entries.rend());
  return entries;
}
} // namespace

DiskCache::DiskCache(fs::path directory, std::uint64_t capacity)
  : m_Directory(std::move(directory))
  , m_Capacity(capacity)
{}

fs::path
DiskCache::PathOf(const std::string & key) const
{
  return m_Directory / std::to_string(std::hash<std::string>{}(key)).append(EntryMark);
}

DiskCache::Binary
DiskCache::Load(const std::string & key) const
{
  const std::string entry = m_Directory.empty() ? "" : ReadPrivateFile(this->PathOf(key), m_Capacity);
  const std::size_t framing = key.size() + sizeof(std::uint64_t);
  if (entry.size() <= framing || entry.compare(0, key.size(), key) != 0)
  {
    return {};
  }
  const std::string_view binary = std::string_view(entry).substr(key.size(), entry.size() - framing);
  if (entry.substr(key.size() + binary.size()) != ChecksumOf(binary))
  {
    return {};
  }
  std::error_code ignored;
  fs::last_write_time(this->PathOf(key), fs::file_time_type::clock::now(), ignored);
  return { binary.begin(), binary.end() };
}

void
DiskCache::Store(const std::string & key, const Binary & binary) const
{
  if (m_Directory.empty())
  {
    return;
  }
  std::error_code error;
  if (fs::create_directories(m_Directory, error))
  {
    fs::permissions(m_Directory, fs::perms::owner_all, error);
  }

  const fs::path path = this->PathOf(key);
  std::string    temporary = path.string() + ".XXXXXX";
  const File     file(fdopen(mkostemp(temporary.data(), O_CLOEXEC), "wb"));
  if (!file)
  {
    return;
  }
  const std::string bytes(binary.begin(), binary.end());
  const std::string entry = key + bytes + ChecksumOf(bytes);
  if (std::fwrite(entry.data(), 1, entry.size(), file.get()) == entry.size() && std::fflush(file.get()) == 0)
  {
    fs::rename(temporary, path, error);
  }
  fs::remove(temporary, error);
  this->ShrinkTo(m_Capacity);
}

DiskCache::Usage
DiskCache::GetUsage() const
{
  Usage usage{};
  for (const auto & [lastUse, size, path] : ListEntries(m_Directory))
  {
    ++usage.entries;
    usage.bytes += size;
  }
  return usage;
}

void
DiskCache::Clear() const
{
  this->ShrinkTo(0);
}

void
DiskCache::ShrinkTo(std::uint64_t bytes) const
{
  std::uint64_t total = 0;
  for (const auto & [lastUse, size, path] : ListEntries(m_Directory))
  {
    total += size;
    if (total > bytes || bytes == 0)
    {
      std::error_code ignored;
      fs::remove(path, ignored);
    }
  }
}
} // namespace itkcl

#include "Devices.h"
#include "itkcl/DiskCache.h"
#include "itkcl/Settings.h"

#include <fstream>
#include <gmock/gmock.h>
#include <thread>

namespace itkcl::test
{
namespace
{
namespace fs = std::filesystem;

class KernelCache : public testing::Test
{
protected:
  KernelCache()
  {
    fs::remove_all(m_Folder);
    SetCacheDirectory(m_Folder);
  }

  ~KernelCache() override
  {
    SetCacheDirectory(m_Previous);
    fs::remove_all(m_Folder);
  }

  static int
  Answer(Queue & queue, int value)
  {
    static const KernelSource source("Answer.cl", "kernel void Answer(global int * out) { *out = VALUE; }");
    const Buffer              out = queue.Allocate(sizeof(int));
    queue.Launch(Program().Define("VALUE", value).Add(source), "Answer", { 1, 1 }, out);
    return queue.Read<int>(out, 1)[0];
  }

  /** A new queue stands for a new process. */
  static bool
  NewQueueCompiles(const Device & device = TheQueue().GetDevice())
  {
    Queue queue(device);
    EXPECT_EQ(Answer(queue, 42), 42);
    EXPECT_EQ(queue.GetCounters().compilations + queue.GetCounters().cacheLoads, 1U);
    return queue.GetCounters().compilations == 1;
  }

  fs::path
  OnlyEntry() const
  {
    const std::vector<fs::path> entries{ fs::directory_iterator(m_Folder), {} };
    EXPECT_EQ(entries.size(), 1U);
    return entries.at(0);
  }

  const std::string m_Previous = GetCacheDirectory();
  const fs::path    m_Folder = fs::temp_directory_path() / ("itkcl test " + std::to_string(getpid()));
};

TEST_F(KernelCache, CompilesEachVariantOnceFromAnyThread)
{
  Queue                    queue(TheQueue().GetDevice());
  std::vector<std::thread> threads(8);
  for (int i = 0; i < 8; ++i)
  {
    threads[i] = std::thread([&queue, i] { EXPECT_EQ(Answer(queue, i % 2), i % 2); });
  }
  std::for_each(threads.begin(), threads.end(), std::mem_fn(&std::thread::join));
  EXPECT_EQ(queue.GetCounters().compilations, 2U);
}

TEST_F(KernelCache, IsKeyedByDriverAndOptions)
{
  EXPECT_TRUE(NewQueueCompiles());
  EXPECT_FALSE(NewQueueCompiles());
  EXPECT_TRUE(NewQueueCompiles(Masked([](Device & device) { device.driverVersion += ".1"; })[0]));
  EXPECT_TRUE(NewQueueCompiles(Masked([](Device & device) { device.largestGroup = 8; })[0]));
}

TEST_F(KernelCache, RebuildsADamagedOrForeignEntry)
{
  const std::vector<std::function<void(const fs::path &)>> damages{
    [](const fs::path & entry) { fs::resize_file(entry, fs::file_size(entry) - 20); },
    [](const fs::path & entry) { fs::resize_file(entry, 0); },
    [](const fs::path & entry) { std::fstream(entry).seekp(-40, std::ios::end) << "damage"; },
    [](const fs::path & entry) { std::fstream(entry) << "another key"; },
    [](const fs::path & entry) { fs::permissions(entry, fs::perms::others_write, fs::perm_options::add); }
  };
  NewQueueCompiles();
  EXPECT_EQ(fs::status(m_Folder).permissions(), fs::perms::owner_all);
  for (const auto & damage : damages)
  {
    damage(OnlyEntry());
    EXPECT_TRUE(NewQueueCompiles());
    EXPECT_FALSE(NewQueueCompiles());
  }
}

TEST_F(KernelCache, WorksWithoutAFolder)
{
  std::ofstream(m_Folder) << "a file, where the folder should be";
  EXPECT_TRUE(NewQueueCompiles());
  EXPECT_TRUE(NewQueueCompiles());
}

TEST_F(KernelCache, EvictsAndClearsOnlyItsOwnEntries)
{
  const DiskCache         cache(m_Folder, 2500);
  const DiskCache::Binary binary(1000, 7);
  cache.Store("old", binary);
  fs::last_write_time(OnlyEntry(), fs::file_time_type::clock::now() - std::chrono::hours(1));
  std::ofstream(m_Folder / "notes.txt") << std::string(9000, 'x');
  cache.Store("a", binary);
  cache.Store("b", binary);
  EXPECT_TRUE(cache.Load("old").empty());
  EXPECT_EQ(cache.Load("a"), binary);
  EXPECT_EQ(cache.Load("b"), binary);
  EXPECT_EQ(cache.GetUsage().entries, 2U);
  EXPECT_GT(cache.GetUsage().bytes, 2000U);
  cache.Clear();
  EXPECT_EQ(OnlyEntry(), m_Folder / "notes.txt");
}

TEST_F(KernelCache, ReadersNeverSeeAHalfWrittenEntry)
{
  const DiskCache         cache(m_Folder);
  const DiskCache::Binary binary(100000, 7);
  cache.Store("key", binary);
  const auto writeAndRead = [&] {
    for (int round = 0; round < 50; ++round)
    {
      cache.Store("key", binary);
      ASSERT_EQ(cache.Load("key").size(), binary.size());
    }
  };
  std::thread other(writeAndRead);
  writeAndRead();
  other.join();
}
} // namespace
} // namespace itkcl::test

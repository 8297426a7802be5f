#include "itkcl/Settings.h"

#include "itkcl/Error.h"

#include <gtest/gtest.h>
#include <thread>

namespace itkcl::test
{
namespace
{
TEST(Settings, ParsesSizes)
{
  EXPECT_EQ(ParseByteCount("4096"), 4096U);
  EXPECT_EQ(ParseByteCount("512M"), 512U << 20);
  EXPECT_EQ(ParseByteCount(" 1.5 GiB "), 3U << 29);
  EXPECT_EQ(ParseByteCount("8gb"), 8ULL << 30);
  for (const char * text : { "", "M", "-1", "1,5G", "12X", "1M 2", "1e30", "nan", "0.5" })
  {
    EXPECT_EQ(ParseByteCount(text), std::nullopt) << text;
  }
}

TEST(Settings, AScopedModeBelongsToItsThread)
{
  const Mode outer = GetMode();
  {
    const ScopedMode scope(Mode::Off);
    EXPECT_EQ(GetMode(), Mode::Off);
    std::thread([&] { EXPECT_EQ(GetMode(), outer); }).join();
  }
  EXPECT_EQ(GetMode(), outer);
}

[[noreturn]] void
ExitAfterReplacingABadMode()
{
  setenv("ITKCL_MODE", "fast", 1);
  try
  {
    GetMode();
  }
  catch (const SettingError & error)
  {
    std::fputs(error.what(), stderr);
  }
  SetMode(Mode::Off);
  std::exit(GetMode() == Mode::Off ? 0 : 1);
}

TEST(Settings, ASetterReplacesABadVariable)
{
  EXPECT_EXIT(ExitAfterReplacingABadMode(),
              testing::ExitedWithCode(0),
              "ITKCL_MODE is \"fast\", but must be auto, device or off");
}
} // namespace
} // namespace itkcl::test

#include "../../Wrapping/Swig/itkCLSettings.h"

#include <gtest/gtest.h>

namespace itkcl::test
{
namespace
{
TEST(WrappedSettings, WordsStandForTheEnumerations)
{
  const Mode mode = GetMode();
  const Log  log = GetLog();
  for (const auto & [word, value] : { std::pair("auto", Mode::Auto), { "device", Mode::Device }, { "off", Mode::Off } })
  {
    itk::CLSettings::SetMode(word);
    EXPECT_EQ(GetMode(), value);
    EXPECT_EQ(itk::CLSettings::GetMode(), word);
  }
  for (const auto & [word, value] : { std::pair("off", Log::Off), { "runs", Log::Runs }, { "summary", Log::Summary } })
  {
    itk::CLSettings::SetLog(word);
    EXPECT_EQ(GetLog(), value);
    EXPECT_EQ(itk::CLSettings::GetLog(), word);
  }
  EXPECT_THROW(itk::CLSettings::SetLog("loud"), SettingError);
  SetMode(mode);
  SetLog(log);
}
} // namespace
} // namespace itkcl::test

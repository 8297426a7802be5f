#include <gtest/gtest.h>

int
main(int argc, char ** argv)
{
  // A test of a fresh process then gets one, not a fork of this.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}

#include "Rounds.h"

#include <gtest/gtest.h>

int
main(int argc, char ** argv)
{
  // A test of a fresh process then gets one, not a fork of this.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  testing::InitGoogleTest(&argc, argv);
  const int status = RUN_ALL_TESTS();
  if (itkcl::test::GetRounds() > 1)
  {
    std::cout << itkcl::test::caseCount << " seeded cases\n";
  }
  return status;
}

#include "itkcl/CostModel.h"

#include "itkcl/Settings.h"

#include <filesystem>
#include <gmock/gmock.h>
#include <numeric>

namespace itkcl::test
{
namespace
{
using testing::HasSubstr;

/** No clock is read: the model is told of made-up runs on made-up devices. */
class CostModelTest : public testing::Test
{
protected:
  CostModelTest()
  {
    gpu.type = DeviceType::GPU;
    gpu.computeUnits = 100;
    cpu.type = DeviceType::CPU;
    cpu.computeUnits = 8;
    SetCacheDirectory(m_Folder);
  }

  ~CostModelTest() override
  {
    SetCacheDirectory(m_Previous);
    std::filesystem::remove_all(m_Folder);
  }

  /** A filter of int16 that takes ITK this long on 8 threads. */
  static Job
  JobOf(double itkSeconds, const Cost & cost = { 400, 200, 1.0, 0.25 })
  {
    const auto pixels = static_cast<std::uint64_t>(itkSeconds * 8e9 / cost.itkNanoseconds);
    return { "filter", cost, 0, pixels, 4 * pixels, 0, 8 };
  }

  CostModel         model;
  Device            gpu;
  Device            cpu;
  const std::string m_Previous = GetCacheDirectory();
  const std::string m_Folder = testing::TempDir() + "itkcl-costs-" + std::to_string(getpid());
};

TEST_F(CostModelTest, OneRunMustRepayOpeningAndCompiling)
{
  EXPECT_THAT(model.FindObjection(JobOf(0.3), nullptr, false), HasSubstr("opening the device"));
  EXPECT_EQ(model.FindObjection(JobOf(1), nullptr, false), nullptr);
  EXPECT_THAT(model.FindObjection(JobOf(1), &gpu, false), HasSubstr("compiling"));
  EXPECT_EQ(model.FindObjection(JobOf(2), &gpu, false), nullptr);
}

TEST_F(CostModelTest, ALaterProcessKnowsThatTheKernelsAreOnDisk)
{
  model.RecordDeviceRun(JobOf(2), gpu, 1.7);
  EXPECT_EQ(CostModel().FindObjection(JobOf(1), &gpu, false), nullptr);
}

TEST_F(CostModelTest, AWarmDeviceTakesAllButTinyJobs)
{
  model.RecordDeviceRun(JobOf(2), gpu, 1.7);
  EXPECT_EQ(model.FindObjection(JobOf(1e-3), &gpu, true), nullptr);

  // Starting ITK's threads takes longer than a launch, so only a single one is faster.
  Job tiny = JobOf(5e-6);
  tiny.itkThreads = 16;
  EXPECT_EQ(model.FindObjection(tiny, &gpu, true), nullptr);
  tiny.itkThreads = 1;
  EXPECT_THAT(model.FindObjection(tiny, &gpu, true), HasSubstr("faster than the device"));
}

TEST_F(CostModelTest, ManySmallRunsOpenTheDeviceWithoutEverLosingATenth)
{
  const Job job = JobOf(0.05);
  double    spent = 0;
  for (; model.FindObjection(job, &gpu, false) != nullptr; spent += 0.05)
  {
    ASSERT_LT(spent, 20);
    model.RecordItkRun(job, 0.05);
  }
  EXPECT_LE(spent + 1.6, 1.1 * (spent + 0.05));
}

TEST_F(CostModelTest, ACpuDeviceMustReallyBeFaster)
{
  EXPECT_THAT(model.FindObjection(JobOf(100, { 2, 8 }), &cpu, true), HasSubstr("faster than the device"));

  const Job job = JobOf(10);
  EXPECT_EQ(model.FindObjection(job, &cpu, true), nullptr);
  for (int run = 0; run < 5; ++run)
  {
    model.RecordDeviceRun(job, cpu, 15);
  }
  EXPECT_THAT(model.FindObjection(job, &cpu, true), HasSubstr("faster than the device"));
}

TEST_F(CostModelTest, TheOverheadOfATinyImageDoesNotOpenTheDeviceForALargerOne)
{
  for (int run = 0; run < 10; ++run)
  {
    model.RecordItkRun(JobOf(1e-5), 2e-3);
  }
  EXPECT_THAT(model.FindObjection(JobOf(0.1), nullptr, false), HasSubstr("opening the device"));
}

TEST_F(CostModelTest, OnlyAThreadedFilterGainsFromThreads)
{
  Job job{ "filter", { 100, 0 }, 0, 10'000'000, 0, 0, 1 };
  EXPECT_DOUBLE_EQ(EstimateItkSeconds(job), 1);
  job.itkThreads = 16;
  EXPECT_NEAR(EstimateItkSeconds(job), 1.0 / 14, 0.002);
  job.cost.itkIsSerial = true;
  EXPECT_DOUBLE_EQ(EstimateItkSeconds(job), 1);
}

TEST_F(CostModelTest, AnImageThatStaysOnTheDeviceCostsOnlyItsKernels)
{
  Job job = JobOf(1);
  EXPECT_GT(EstimateDeviceSeconds(job, &gpu), 2 * EstimateKernelSeconds(job, gpu));
  job.bytesToMove = 0;
  EXPECT_EQ(EstimateDeviceSeconds(job, &gpu), EstimateKernelSeconds(job, gpu));
}

TEST_F(CostModelTest, AFlatImageIsCheaperForItk)
{
  std::vector<short> pixels(10000);
  const HostImage    image{ pixels.data(), ScalarType::Int16, { {}, { 100, 100, 1 } } };
  Job                job = JobOf(2);
  job.flatShare = SampleFlatShare(image);
  EXPECT_NE(model.FindObjection(job, &gpu, false), nullptr);

  std::iota(pixels.begin(), pixels.end(), 0);
  EXPECT_EQ(SampleFlatShare(image), 0);
}
} // namespace
} // namespace itkcl::test

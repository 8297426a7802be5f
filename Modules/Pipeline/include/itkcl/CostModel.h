#ifndef itkcl_CostModel_h
#define itkcl_CostModel_h

#include "itkcl/Cost.h"
#include "itkcl/Device.h"
#include "itkcl/Image.h"

#include <map>

namespace itkcl
{
/** One run of a filter, as the cost model sees it. */
struct Job
{
  const char *  itkClass; ///< Its typeid's name, which lasts as long as the process.
  Cost          cost;
  double        flatShare; ///< Of the input; see SampleFlatShare().
  std::uint64_t pixels;
  std::uint64_t bytesToMove;    ///< If the device runs it.
  std::uint64_t bytesToRestore; ///< If ITK's code does: an input that is on the device alone.
  unsigned int  itkThreads;
};

/** What a filter's kernels take for a pixel of a large image. */
double
KernelSecondsPerPixel(const Cost & cost, const Device & device);

/** What ITK's code takes for the job, before any run has corrected the estimate. */
double
EstimateItkSeconds(const Job & job);

/** The same for the kernels, with their launches, on images that are and stay on the device. */
double
EstimateKernelSeconds(const Job & job, const Device & device);

/** The same from host to host. A null device stands for a GPU whose kernels take no time. */
double
EstimateDeviceSeconds(const Job & job, const Device * device);

/** The share of pixels that equal the next, from a few hundred of them. */
double
SampleFlatShare(const HostImage & image);

/** Decides whether a substituted filter uses the device, so that no program loses by substitution.
 *
 * Opening a device and compiling are investments. They are made when this run repays them, or when the program can
 * afford them: from the time that the device has saved it, plus a tenth of the time spent in the filters passed over.
 * Estimates are corrected by the runs that it is told of. Safe from any thread.
 */
class CostModel
{
public:
  /** Why ITK's code should run the job, or null if the device should. Listing devices takes time too, so ask first
   * with a null device, which stands for the best that could be found. */
  const char *
  FindObjection(const Job & job, const Device * device, bool deviceIsOpen);

  /** Of a job that FindObjection() left to ITK's code. */
  void
  RecordItkRun(const Job & job, double seconds);

  void
  RecordDeviceRun(const Job & job, const Device & device, double seconds);

private:
  /** Measured time over estimated time, for a filter's type and parameters. */
  struct Experience
  {
    double                         itkFactor = 1;
    std::map<cl_device_id, double> deviceFactors; ///< For the devices that have its kernels loaded.
    std::map<cl_device_id, bool>   kernelsOnDisk;
  };

  Experience &
  ExperienceOf(const Job & job);

  std::map<std::pair<const char *, double>, Experience> m_Experiences;
  double                                                m_Credit{}; ///< In seconds.
};
} // namespace itkcl

#endif

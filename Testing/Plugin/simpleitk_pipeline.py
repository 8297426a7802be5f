"""An ordinary SimpleITK program: prints a digest of each step of the CT pipeline, for each image or DICOM folder."""

import sys
from pathlib import Path

import SimpleITK as sitk


def read(path):
    return sitk.ReadImage(sitk.ImageSeriesReader.GetGDCMSeriesFileNames(path) if Path(path).is_dir() else path)


for path in sys.argv[1:]:
    median = sitk.Median(read(path))
    smooth = sitk.DiscreteGaussian(median, (2 * median.GetSpacing()[0]) ** 2)
    otsu = sitk.OtsuThresholdImageFilter()
    mask = otsu.Execute(smooth)
    statistics = sitk.StatisticsImageFilter()
    statistics.Execute(smooth)
    bright = sitk.BinaryThreshold(smooth, otsu.GetThreshold(), statistics.GetMaximum())
    print(
        Path(path).name,
        *(sitk.Hash(image) for image in (median, smooth, mask, bright)),
        otsu.GetThreshold(),
        statistics.GetMinimum(),
        statistics.GetMaximum(),
        f"{statistics.GetMean():.10g} {statistics.GetSigma():.10g}",
    )

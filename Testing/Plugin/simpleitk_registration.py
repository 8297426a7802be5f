"""An ordinary SimpleITK program: TASK IMAGE FOLDER runs n4, resample or demons, and writes to the folder."""

import sys
from pathlib import Path

import SimpleITK as sitk


def tilt(image):
    transform = sitk.Euler3DTransform()
    transform.SetCenter(image.TransformContinuousIndexToPhysicalPoint([size / 2 for size in image.GetSize()]))
    transform.SetRotation(0.02, -0.03, 0.05)
    transform.SetTranslation((1.3, -0.7, 0.4))
    return transform


def n4(image):
    """As SimpleITK's own example does it: on a shrunk image, with the default convergence threshold."""
    image = sitk.Cast(image, sitk.sitkFloat32)
    small = sitk.Shrink(image, [max(size // 28, 1) for size in image.GetSize()])
    corrector = sitk.N4BiasFieldCorrectionImageFilter()
    corrector.SetMaximumNumberOfIterations([15] * 3)
    corrector.AddCommand(
        sitk.sitkIterationEvent,
        lambda: print(
            corrector.GetCurrentLevel(), corrector.GetElapsedIterations(), corrector.GetCurrentConvergenceMeasurement()
        ),
    )
    corrected = corrector.Execute(small, sitk.OtsuThreshold(small, 0, 1, 200))
    return {"corrected": corrected, "bias": sitk.Exp(corrector.GetLogBiasFieldAsImage(image))}


def resample(image):
    shorts = sitk.Cast(image, sitk.sitkInt16)
    return {
        "nearest": sitk.Resample(shorts, tilt(image), sitk.sitkNearestNeighbor),
        "linear": sitk.Resample(shorts, tilt(image), sitk.sitkLinear),
        "spline": sitk.Resample(image, tilt(image), sitk.sitkBSpline),
    }


def demons(image):
    registration = sitk.DemonsRegistrationFilter()
    registration.SetNumberOfIterations(5)
    registration.AddCommand(
        sitk.sitkIterationEvent, lambda: print(registration.GetElapsedIterations(), registration.GetMetric())
    )
    return {"field": registration.Execute(image, sitk.Resample(image, tilt(image)))}


task, path, folder = sys.argv[1:]
for name, result in {"n4": n4, "resample": resample, "demons": demons}[task](sitk.ReadImage(path)).items():
    sitk.WriteImage(result, Path(folder, f"{name}.mha"))

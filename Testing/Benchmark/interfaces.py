"""Runs the cases of `filter_cases` through the package itk, or through SimpleITK. Neither enables ITKCL."""

import contextlib
import functools
import importlib
import math

CLASS_NAMES = ("{}ImageFilter", "{}Filter")


class AbsentError(Exception):
    """The interface lacks the filter, or its types."""


def split_term(term, pixel_type):
    """Gives "Vector" and "float" for "Vector<T>" with floats, and "" and "uint8" for "uint8"."""
    kind, _, component = term.removesuffix(">").rpartition("<")
    return kind, pixel_type if component == "T" else component


def count_components(kind, dimension):
    return {"": None, "Vector": dimension, "Tensor": dimension * (dimension + 1) // 2}[kind]


class Interface:
    """A setting goes to a subclass's method `set_<setting>`, or else to the filter's own setter."""

    def __init__(self, module):
        self.module = importlib.import_module(module)
        self.get_image = functools.lru_cache(maxsize=32)(self.make_image)

    def find_class(self, name):
        for form in CLASS_NAMES:
            if hasattr(self.module, form.format(name)):
                return getattr(self.module, form.format(name))
        raise AbsentError

    def get_inputs(self, case, scene):
        """The cases share them, and must not change them."""
        return {
            setter: self.get_image(scene, image.content, *split_term(image.term, case.given.type), image.side)
            for setter, image in case.series.inputs.items()
        }

    def configure(self, process, settings, given):
        for name, value in settings.items():
            if special := getattr(self, "set_" + name.lower(), None):
                special(process, value, given)
            else:
                getattr(process, "Set" + name)(value)

    def set_seeds(self, process, seeds, _):
        for seed in seeds:
            process.AddSeed(seed)

    def rotate(self, transform, count, given):
        """By 10 degrees about z through the image's centre, and with a count of 2 then about x as well."""
        transform.SetCenter([(side - 1) / 2 for side in given.size])
        for axis in range(count):
            transform.Rotate(axis, axis + 1, math.pi / 18)
        return transform


class Itk(Interface):
    def __init__(self):
        super().__init__("itk")
        self.get_ball = functools.cache(lambda r, dimension: self.module.FlatStructuringElement[dimension].Ball(r))

    def read(self, path):
        return self.module.array_from_image(self.module.imread(path))

    def image_type(self, kind, component, dimension):
        itk = self.module
        pixel = {"uint8": itk.UC, "int16": itk.SS, "uint64": itk.UL, "float": itk.F, "double": itk.D}[component]
        if kind == "Tensor":
            pixel = itk.SymmetricSecondRankTensor[pixel, dimension]
        elif kind:
            pixel = itk.Vector[pixel, count_components(kind, dimension)]
        return itk.Image[pixel, dimension]

    def make_image(self, scene, content, kind, component, side):
        dimension = len(scene.size)
        pixels = scene.make(content, component, count_components(kind, dimension), side)
        image = self.image_type(kind, component, dimension).New(Regions=pixels.shape[:dimension][::-1])
        image.Allocate()
        self.module.array_view_from_image(image).reshape(pixels.shape)[...] = pixels
        return image

    def find_template(self, case):
        """Of those wrapped for the case's input, the first that follows its signature furthest."""
        terms = [split_term(term, case.given.type) for term in case.series.signature.split(",")]
        template = self.find_class(case.series.filter)
        for count in range(len(terms), 0, -1):
            with contextlib.suppress(StopIteration, self.module.TemplateTypeError):
                leading = tuple(self.image_type(*term, len(case.given.size)) for term in terms[:count])
                return next(made for types, made in template.items() if types[:count] == leading)
        raise AbsentError

    def prepare(self, case, scene):
        """Returns a function that updates a new filter, and returns that."""
        process_class = self.find_template(case)
        settings = self.get_inputs(case, scene) | case.series.settings(case.given)

        def run():
            process = process_class.New()
            self.configure(process, settings, case.given)
            process.Update()
            return process

        return run

    def set_ball(self, process, radius, given):
        process.SetKernel(self.get_ball(radius, len(given.size)))

    def set_box(self, process, radius, _):
        process.SetRadius(radius)

    def set_bounds(self, process, bounds, _):
        process.SetBounds(*bounds)

    def set_levels(self, process, iterations, _):
        process.SetNumberOfFittingLevels(len(iterations))
        process.SetMaximumNumberOfIterations(iterations)

    def set_gaussianaxis(self, process, axis, given):
        gaussian = self.module.GaussianOperator[self.module.F, len(given.size)]()
        self.configure(gaussian, {"Direction": axis, "Variance": 2}, given)
        gaussian.CreateDirectional()
        process.SetOperator(gaussian)

    def set_vesselscales(self, process, count, _):
        measure = self.module.HessianToObjectnessMeasureImageFilter[self.module.template(process)[1][1:]]
        process.SetHessianToMeasureFilter(measure.New())
        process.SetNumberOfSigmaSteps(count)

    def set_rotations(self, process, count, given):
        transform = self.module.AffineTransform[self.module.D, len(given.size)].New()
        process.SetTransform(self.rotate(transform, count, given))
        process.SetSize(given.size)

    def set_order(self, process, order, _):
        itk, image = self.module, type(process.GetInput())
        if order == 0:
            process.SetInterpolator(itk.NearestNeighborInterpolateImageFunction[image, itk.D].New())
        elif order > 1:
            spline = itk.BSplineInterpolateImageFunction[image, itk.D, itk.template(image)[1][0]]
            process.SetInterpolator(spline.New(SplineOrder=order))


class SimpleItk(Interface):
    """It chooses the types of its outputs itself, and so heeds a case's signature only for Cast."""

    def __init__(self):
        super().__init__("SimpleITK")

    def read(self, path):
        return self.module.GetArrayFromImage(self.module.ReadImage(path))

    def make_image(self, scene, content, kind, component, side):
        pixels = scene.make(content, component, count_components(kind, len(scene.size)), side)
        return self.module.GetImageFromArray(pixels, isVector=bool(kind))

    def prepare(self, case, scene):
        """Returns a function that executes a new filter, and returns its result."""
        sitk, series = self.module, case.series
        process_class = self.find_class(series.filter)
        settings = series.settings(case.given)
        arguments = list(self.get_inputs(case, scene).values())
        if "Constant2" in settings:
            arguments.append(settings.pop("Constant2"))
        if series.filter == "Cast":
            settings["OutputPixelType"] = {"T,float": sitk.sitkFloat32, "T,int16": sitk.sitkInt16}[series.signature]
        if series.filter == "Warp":
            arguments[1] = sitk.Cast(arguments[1], sitk.sitkVectorFloat64)

        def run():
            process = process_class()
            self.configure(process, settings, case.given)
            try:
                return process.Execute(*arguments)
            except RuntimeError as error:
                raise (AbsentError() if "is not supported in" in str(error) else error) from None

        return run

    def set_ball(self, process, radius, given):
        self.configure(process, {"KernelType": self.module.sitkBall, "KernelRadius": radius}, given)

    def set_box(self, process, radius, given):
        self.configure(process, {"KernelType": self.module.sitkBox, "KernelRadius": radius}, given)

    def set_bounds(self, process, bounds, given):
        self.configure(process, {"LowerBound": bounds[0], "UpperBound": bounds[1]}, given)

    def set_levels(self, process, iterations, _):
        process.SetMaximumNumberOfIterations(iterations)

    def set_rotations(self, process, count, given):
        process.SetTransform(self.rotate(self.module.AffineTransform(len(given.size)), count, given))
        process.SetSize(given.size)

    def set_order(self, process, order, _):
        process.SetInterpolator(
            getattr(self.module, {0: "sitkNearestNeighbor", 1: "sitkLinear"}.get(order, f"sitkBSpline{order}"))
        )

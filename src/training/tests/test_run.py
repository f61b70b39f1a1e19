"""`hexbridge train` as its users run it, and the learner on the rows that it wrote."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import numpy as np
import onnx
import torch

from learner import CPU, STEPS, Learner, policy_loss
from window import Window

REPOSITORY = Path(__file__).parents[3]
PLANES = 20
EMPTY_PLANE = 2
BATCH_SIZE = STEPS["cpu"].rows


def hexbridge(*arguments):
    command = ["./hexbridge", *map(str, arguments)]
    return subprocess.check_output(command, cwd=REPOSITORY, text=True, stderr=subprocess.STDOUT)


class RunTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.train_one_generation()
        cls.train_one_generation()

    @classmethod
    def train_one_generation(cls, *options):
        hexbridge("train", cls.folder, "--minutes=0", f"--python={sys.executable}", *options)

    def setUp(self):
        torch.manual_seed(1)
        self.window = Window(self.folder / "rows", list(range(PLANES)), CPU)
        self.window.random = np.random.default_rng(1)
        self.window.refresh()

    def test_targets_line_up_with_the_planes_whether_turned_or_not(self):
        for _ in range(20):
            rows = self.window.sample(BATCH_SIZE)
            empty = rows.planes[..., EMPTY_PLANE].flatten(1) > 0
            self.assertTrue(torch.equal(rows.move >= 0, empty))
            self.assertTrue(torch.equal(rows.reply >= 0, empty))
            opponents = rows.planes[..., 1].flatten(1) > 0
            self.assertFalse(rows.chains[..., 0][opponents].any())
            self.assertTrue(((rows.values >= 0) & (rows.values <= 1)).all())

    def test_learning_fits_the_moves_of_rows_that_it_sees_again_and_again(self):
        rows = self.window.sample(STEPS["cpu"].part_rows)
        self.window.sample = lambda count: rows
        # The targets' own entropy differs from run to run, and no learning can remove it.
        floor = policy_loss(rows.move.clamp(min=1e-9).log(), rows.move).item()
        learner = Learner(self.folder / "new", PLANES, blocks=1, channels=32)
        first, *_, last = (learner.train(self.window, 25 * BATCH_SIZE, pace=1)[0] for _ in range(4))
        self.assertLess(last - floor, (first - floor) / 2)

    @unittest.skipIf(torch.cuda.is_available(), "needs a machine with no GPU")
    def test_a_missing_gpu_is_named_and_the_checkpoint_kept(self):
        checkpoint = (self.folder / "checkpoint.pt").read_bytes()
        with self.assertRaises(subprocess.CalledProcessError) as refusal:
            self.train_one_generation("--gpu")
        self.assertIn("finds no NVIDIA GPU", refusal.exception.output)
        self.assertEqual((self.folder / "checkpoint.pt").read_bytes(), checkpoint)

    def test_a_run_resumes_and_its_network_plays(self):
        before = Learner(self.folder, PLANES, None, None)
        (self.folder / "calibration.txt").write_text("9:1.5")
        self.train_one_generation("--blocks=5")
        after = Learner(self.folder, PLANES, None, None)
        self.assertGreater(after.rows, before.rows)
        self.assertGreater(after.samples, before.samples)
        self.assertGreater(after.seconds, before.seconds)
        self.assertEqual(after.model.shape.blocks, 5)
        (entry,) = onnx.load(self.folder / "network.onnx").metadata_props
        self.assertEqual((entry.key, entry.value), ("calibration", "9:1.5"))
        network = f"--network={self.folder / 'network.onnx'}"
        move = hexbridge("move", "-q", "-s9", "-lmaster", "-n10", network, "e5")
        self.assertRegex(move, r"^[a-i]\d\n$")

"""The other ways of watching a clip that Sentinel is measured against."""

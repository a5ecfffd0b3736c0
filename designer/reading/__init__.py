"""Reads a workspace's files into appraised designs and named ships, and collects every fault."""

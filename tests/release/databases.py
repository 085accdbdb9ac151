from pathlib import Path

import sqlalchemy
from alembic import command
from alembic.config import Config

from ginrummy import store


def restore(dump, database, revision="0001"):
    """Fill an empty database, of either kind, as a release would have."""
    target = sqlalchemy.create_engine(
        database.replace("postgresql:", "postgresql+psycopg:")
        if "://" in database
        else f"sqlite:///{database}"
    )
    source, schema, config = sqlalchemy.create_engine("sqlite://"), sqlalchemy.MetaData(), Config()
    config.set_main_option("script_location", str(Path(store.__file__).with_name("migrations")))
    with source.begin() as reading, target.begin() as writing:
        reading.connection.executescript(dump)
        config.attributes["connection"] = writing
        command.upgrade(config, revision)
        schema.reflect(reading, only=lambda name, _: name != "alembic_version")
        for table in schema.sorted_tables:
            for row in reading.execute(table.select()):
                writing.execute(table.insert(), row._asdict())
    target.dispose()
